{% set min_effect = var('min_marker_effect') %}

with

measured as (

    select
        features.feature,
        translations.translation,
        translations.language,
        coalesce(effects.n_verses, 0) as n_verses,
        coalesce(effects.n_expected, 0) as n_expected,
        effects.effect_size,
        effects.effect_in_odd,
        effects.effect_in_even
    from {{ ref('marker_features') }} as features
    cross join {{ ref('int_evidence_translations') }} as translations
    left join {{ ref('plan_markers') }} using (feature, translation)
    left join {{ ref('int_marker_effects') }} as effects using (fingerprint)

),

judged as (

    select
        *,
        case
            when feature not in (select heads.feature from {{ ref('head_pivots') }} as heads)
                then 'the feature has no head; data_findings says why'
            when n_verses < {{ var('min_status_verses') }} then 'too few verses in evidence'
            when
                n_expected < {{ var('min_status_instances') }}
                then 'too few instances of the feature'
            when effect_in_odd is null or effect_in_even is null then 'only one half has verses'
            when
                greatest(effect_in_odd, effect_in_even) < {{ min_effect }}
                then 'weak in both halves'
            when least(effect_in_odd, effect_in_even) < {{ min_effect }} then 'the halves disagree'
            -- The markers are the best of thousands, so chance alone gives several standard errors.
            when {{ fisher_z('effect_size', 'n_verses') }} < {{ var('min_marker_z') }}
                then 'within reach of chance'
            else 'strong in both halves'
        end as reason
    from measured

)

select
    feature,
    translation,
    language,
    case reason
        when 'strong in both halves' then 'marked'
        when 'weak in both halves' then 'unmarked'
        else 'too_little_evidence'
    end as status,
    reason,
    n_verses,
    n_expected,
    effect_size,
    effect_in_odd,
    effect_in_even
from judged
order by feature, translation
