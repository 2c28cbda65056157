select
    feature,
    n_leaves,
    newick
from {{ ref('int_trees') }}
where parent is null
order by feature
