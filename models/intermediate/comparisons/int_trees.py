def model(dbt, session):
    dbt.config(materialized="partitioned", meta={"plan": "plan_distances", "batch_cost": 100_000})
    from typomart.steps.batches import batch_of
    from typomart.steps.trees import grow_trees

    return grow_trees(batch_of(dbt.ref("plan_distances")).join(dbt.ref("int_distances"), "feature"))
