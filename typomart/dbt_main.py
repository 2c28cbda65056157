"""dbt's command line, in the interpreter that typomart runs in."""

from dbt.cli.main import cli

if __name__ == "__main__":
    cli(prog_name="dbt")
