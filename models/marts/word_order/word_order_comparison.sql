-- Each language's gradient value beside its categories in WALS and Grambank.
with

compared as (

    select
        language,
        feature,
        gradient.n,
        gradient.proportion,
        categories.dataset,
        categories.category,
        categories.label,
        case categories.category
            when 'in_order' then gradient.proportion >= 0.5
            when 'reversed' then gradient.proportion < 0.5
        end as agrees
    from {{ ref('language_word_order') }} as gradient
    left join {{ ref('reference_word_order') }} as categories using (language, feature)

)

select
    language,
    feature,
    n,
    proportion,
    any_value(category) filter (where dataset = 'wals') as wals_category,
    any_value(label) filter (where dataset = 'wals') as wals_label,
    any_value(agrees) filter (where dataset = 'wals') as agrees_with_wals,
    any_value(category) filter (where dataset = 'grambank') as grambank_category,
    any_value(label) filter (where dataset = 'grambank') as grambank_label,
    any_value(agrees) filter (where dataset = 'grambank') as agrees_with_grambank
from compared
group by language, feature, n, proportion
order by language, feature
