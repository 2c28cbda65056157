def model(dbt, session):
    dbt.config(
        materialized="partitioned", meta={"plan": "plan_projection_links", "batch_cost": 8_000_000}
    )
    from typomart.steps.alignment import align_pairs
    from typomart.steps.batches import batch_of

    pairs = batch_of(dbt.ref("plan_projection_links")).filter("method != 'imported'")
    return align_pairs(session, pairs, dbt.ref("int_evidence_verses"))
