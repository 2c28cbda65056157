{#- The mean and spread of treebanks' proportions. Each treebank with enough instances counts once. -#}
{% macro summary_by_language(word_order, keys, min_instances) %}
    select
        {{ keys | join(', ') }},
        feature,
        count(*) as n_treebanks,
        sum(counts.n)::bigint as n,
        avg(counts.proportion order by counts.treebank) as proportion,
        sum(counts.n_in_order) / sum(counts.n) as pooled_proportion,
        min(counts.proportion) as min_proportion,
        max(counts.proportion) as max_proportion,
        stddev_samp(counts.proportion order by counts.treebank) as sd_proportion
    from {{ word_order }} as counts
    where counts.n >= greatest(1, {{ min_instances }})
    group by all
    order by all
{% endmacro %}


{#- Every count, so that parts add up to their whole, but no estimate from too few instances. -#}
{% macro figures_unless_thin(min_instances) -%}
    n_in_order,
    n_reversed,
    n
    {%- for estimate in ['proportion', 'ci_low', 'ci_high', 'design_effect'] -%}
        , if(n >= {{ min_instances }}, {{ estimate }}, null) as {{ estimate }}
    {%- endfor %}
{%- endmacro %}
