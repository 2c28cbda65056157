"""dbt's command line, in the interpreter that typomart runs in."""

from typomart.building import end_with_parent

if __name__ == "__main__":
    end_with_parent()
    from dbt.cli.main import cli

    cli(prog_name="dbt")
