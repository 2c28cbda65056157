sources:
  - name: ud
    schema: main
    tables:
      - name: treebanks
        description: One row for each treebank.
        columns:
          - {name: treebank, description: "UD's file prefix, such as fr_pud."}
          - {name: language, description: ISO 639-3 code.}
          - {name: licence, description: As the treebank or the user states it.}
          - {name: release, description: "The UD release, where stated."}
          - {name: genres, description: The genres that its README lists.}
          - {name: is_parallel, description: Whether its sentences translate those of other treebanks.}
          - {name: n_sentences, description: Sentences.}
          - {name: n_words, description: Syntactic words.}
          - {name: checksum, description: Covers all that was loaded.}
      - name: sentences
        description: One row for each sentence.
        columns:
          - {name: treebank, description: The treebank.}
          - {name: sentence_id, description: "Its number within the treebank, from 1."}
          - {name: split, description: "train, dev or test, from the file's name."}
          - {name: sent_id, description: "The file's own id, which may be absent or repeated."}
          - {name: document_id, description: From the latest `newdoc` comment in its file.}
          - {name: text, description: From the `text` comment.}
          - {name: comments, description: "Every comment line, verbatim."}
      - name: tokens
        description: One row for each syntactic word, with the columns of CoNLL-U.
        columns:
          - {name: treebank, description: The treebank.}
          - {name: sentence_id, description: The sentence.}
          - {name: token_id, description: "The word's position, from 1."}
          - {name: form, description: FORM.}
          - {name: lemma, description: LEMMA.}
          - {name: upos, description: UPOS.}
          - {name: xpos, description: XPOS.}
          - {name: feats, description: FEATS.}
          - {name: head, description: "The head's token_id; 0 for the root."}
          - {name: deprel, description: DEPREL.}
          - {name: deps, description: DEPS.}
          - {name: misc, description: MISC.}
      - name: extra_tokens
        description: Multiword ranges and empty nodes, with their CoNLL-U `id` and columns.
      - name: dependencies
        description: >
          A view of `tokens`, each beside its head's `head_form`, `head_lemma`, `head_upos`,
          `head_feats` and `head_deprel`.
        columns:
          - {name: distance, description: "token_id minus head: negative where the word stands first."}
