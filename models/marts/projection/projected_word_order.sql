-- Word order in each translation, projected from the parsed ones and corrected.
with

fits as (

    select * from {{ ref('projection_calibration') }}

),

features as (

    select feature from {{ ref('order_features') }}

),

counts as (

    select
        translation,
        translations.language,
        feature,
        counts.* exclude (translation, feature, n_in_order, n),
        coalesce(counts.n_in_order, 0) as n_in_order,
        coalesce(counts.n, 0) as n
    from {{ ref('plan_projected_counts') }}
    inner join {{ ref('int_evidence_translations') }} as translations using (translation)
    cross join features
    left join {{ ref('int_projected_counts') }} as counts using (translation, feature)

),

-- A language with a treebank gets the fit that left it out, so its row owes nothing to it.
estimates as (

    select
        counts.*,
        if(fits.is_checked, 'treebanks', 'default') as calibration,
        case
            when fits.feature is null then 'no parsed translation has this feature'
            when counts.n_verses < {{ var('min_projection_verses') }}
                then format('too few verses to align well ({})', counts.n_verses)
            when coalesce(counts.n_voted, 0) < greatest(1, {{ var('min_instances') }})
                then format('too few usable pairs ({})', coalesce(counts.n_voted, 0))
            when fits.reason is not null then 'the feature ' || fits.reason
            when not fits.slope > 0 then 'the feature does not follow the other treebanks'
        end as why_not,
        if(why_not is null, {{ calibrated('weighted_proportion', 'fits') }}, null) as estimate,
        -- The squared margin adds the fit's error, the sample's, and that of aligning a short text.
        sqrt(
            1.96 ** 2 * fits.standard_error ** 2
            + 1.96 ** 2 * {{ var('short_text_variance') }} / counts.n_verses
            + ((
                {{ wilson_high('weighted_proportion', 'effective_n') }}
                - {{ wilson_low('weighted_proportion', 'effective_n') }}
            ) / 2 / fits.slope) ** 2
        ) as margin
    from counts
    left join fits
        on counts.feature = fits.feature and coalesce(counts.language = fits.left_out, true)
    qualify row_number() over (
        partition by counts.translation, counts.feature order by fits.left_out nulls last
    ) = 1

)

select
    translation,
    language,
    feature,
    n_in_order,
    n - n_in_order as n_reversed,
    n,
    n_in_order / nullif(n, 0) as raw_proportion,
    weighted_proportion,
    estimate as proportion,
    if(estimate is null, null, {{ within_unit('estimate - margin') }}) as ci_low,
    if(estimate is null, null, {{ within_unit('estimate + margin') }}) as ci_high,
    if(estimate is null, null, calibration) as calibration,
    why_not as reason
from estimates
order by translation, feature
