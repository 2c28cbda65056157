sources:
  - name: links
    schema: main
    tables:
      - name: imported_pairs
        description: The pairs whose links the user loaded, with the checksums of the two texts.
      - name: imported_links
        description: Those links, as two lists of positions for each verse.
