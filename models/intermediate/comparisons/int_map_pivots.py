def model(dbt, session):
    dbt.config(materialized="partitioned", meta={"plan": "plan_maps", "batch_cost": 2})
    from typomart.steps.maps import choose_pivots

    return choose_pivots(dbt.ref("int_map_evidence"))
