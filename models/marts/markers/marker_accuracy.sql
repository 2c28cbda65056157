select
    method,
    feature,
    language,
    {{ half_of('language') }} as half,
    count(*) as n_translations,
    n_tagged,
    avg(reciprocal_rank order by translation) as reciprocal_rank,
    avg(f1 order by translation) as f1
from {{ ref('int_marker_scores') }}
group by method, feature, language, n_tagged
order by method, feature, language
