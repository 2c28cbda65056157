select * exclude (fingerprint) from {{ ref('int_window_markers') }}
order by feature, translation, rank
