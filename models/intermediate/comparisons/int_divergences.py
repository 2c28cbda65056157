def model(dbt, session):
    dbt.config(materialized="partitioned", meta={"plan": "plan_divergences", "batch_cost": 300})
    from typomart.steps.divergences import compare_all

    return compare_all(dbt.ref("int_marker_counts"))
