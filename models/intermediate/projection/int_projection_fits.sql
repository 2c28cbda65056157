-- The line from treebank proportions to projected ones, for each feature. `left_out` is a
-- language that the fit has not seen, or NULL for the fit on all. Each row with a language also
-- has that language's two proportions.
with

sources as (

    select
        feature,
        sum(if(first_position < second_position, weight, 0)) / sum(weight) as proportion
    from {{ ref('int_parse_pairs') }}
    group by feature

),

treebanks as (

    select * from {{ ref('int_treebank_word_order') }}

),

observed as (

    select
        feature,
        language,
        treebanks.proportion as actual,
        avg(counts.weighted_proportion order by counts.translation) as projected
    from {{ ref('int_projected_counts') }} as counts
    inner join {{ ref('int_evidence_translations') }} using (translation)
    inner join treebanks using (language, feature)
    where
        counts.n_voted >= greatest(1, {{ var('min_instances') }})
        and counts.n_verses >= {{ var('min_projection_verses') }}
    group by all

),

-- Two made-up languages, one of each fixed order, hold the line where treebanks are few or
-- alike. A share of their pairs is noise, which leans toward the source's order.
anchors as (

    select
        feature,
        null::varchar as language,
        orders.actual::double as actual,
        (1 - {{ var('projection_noise') }}) * orders.actual
        + {{ var('projection_noise') }}
        * (0.5 + {{ var('projection_lean') }} * (sources.proportion - 0.5)) as projected
    from sources
    cross join (values (0), (1)) as orders (actual)

),

points as (

    select * from observed
    union all
    select * from anchors

),

folds as (

    select
        feature,
        language as left_out,
        actual,
        projected
    from observed
    union all
    select
        feature,
        null as left_out,
        null as actual,
        null as projected
    from sources

)

-- The projection is regressed on the treebanks and then inverted. The other way round would pull
-- every estimate toward the languages that happen to have treebanks.
select
    folds.*,
    count(points.language) as n_languages,
    regr_intercept(points.projected, points.actual order by points) as intercept,
    regr_slope(points.projected, points.actual order by points) as slope,
    corr(points.projected, points.actual order by points) as correlation
from folds
inner join points
    on folds.feature = points.feature and coalesce(folds.left_out != points.language, true)
group by all
