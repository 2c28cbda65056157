sources:
  - name: parses
    schema: main
    tables:
      - name: parses
        description: One row for each annotated translation. Its words never count as a treebank's.
        columns:
          - {name: translation, description: The translation that was parsed.}
          - name: text_checksum
            description: Its checksum at the time. The parse is not used once the two differ.
          - {name: parser, description: Where the parse came from.}
          - {name: n_sentences, description: Sentences in the parse.}
          - {name: n_words, description: Syntactic words in the parse.}
          - {name: checksum, description: A checksum of the parse and of the text.}
      - name: parsed_tokens
        description: One row for each syntactic word of a parse, with its place in the translation.
        columns:
          - {name: translation, description: The translation that was parsed.}
          - {name: sentence_id, description: "The sentence's number in the parse, from 1."}
          - {name: token_id, description: "The word's number in its sentence, from 1."}
          - {name: form, description: The word as the parser gives it.}
          - {name: lemma, description: Its lemma.}
          - {name: upos, description: Its universal part of speech.}
          - {name: xpos, description: Its language-specific tag.}
          - {name: feats, description: "Its features, as in CoNLL-U."}
          - {name: head, description: "The `token_id` of its head, or 0 for the root."}
          - {name: deprel, description: Its relation to the head.}
          - {name: verse_id, description: "The verse that it stands in, or NULL if it was not found."}
          - name: position
            description: >
              The `position` in `verse_tokens` of the word that it overlaps most, or NULL for none.
              Several parsed words can share one, as `did` and `n't` do.
