def model(dbt, session):
    dbt.config(materialized="partitioned", meta={"plan": "plan_maps", "batch_cost": 4})
    from typomart.steps.maps import place_clusters

    return place_clusters(dbt.ref("int_map_profiles"))
