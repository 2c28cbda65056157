-- Step 3: each translation's word that is most strongly linked to the head.
{{ config(
    materialized='partitioned', meta={'plan': 'plan_pivot_candidates', 'batch_cost': 10000000}
) }}

{{ best_linked_words(
    ref('plan_pivot_candidates'), ref('int_head_links'), ref('int_head_hits'), 1
) }}
