select * exclude (fingerprint, newick) from {{ ref('int_trees') }}
order by feature, node
