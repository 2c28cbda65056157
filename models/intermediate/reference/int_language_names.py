def model(dbt, session):
    dbt.config(materialized="tracked_table")
    from typomart.steps.language_names import name_languages

    return name_languages(dbt.ref("int_language_codes"))
