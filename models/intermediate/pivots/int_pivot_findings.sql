select kind, name, finding, n, detail from input_findings where false
