select * exclude (fingerprint) from {{ ref('int_markers') }}
order by feature, translation, rank
