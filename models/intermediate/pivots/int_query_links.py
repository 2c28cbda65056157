def model(dbt, session):
    dbt.config(
        materialized="partitioned", meta={"plan": "plan_query_links", "batch_cost": 8_000_000}
    )
    from typomart.steps.alignment import align_pairs
    from typomart.steps.batches import batch_of

    return align_pairs(
        session, batch_of(dbt.ref("plan_query_links")), dbt.ref("int_evidence_verses")
    )
