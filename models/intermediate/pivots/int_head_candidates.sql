-- Step 2: the words that are most strongly linked to the query.
{{ config(
    materialized='partitioned', meta={'plan': 'plan_head_candidates', 'batch_cost': 10000000}
) }}

{{ best_linked_words(
    ref('plan_head_candidates'),
    ref('int_query_links'),
    ref('int_query_hits'),
    var('n_head_candidates'),
) }}
