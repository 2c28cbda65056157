name: Japanese
clause:
  Cop: subject head copula
  PlaceFirst: place subject object head auxiliary
  else: subject place object head auxiliary
noun_phrase: owner numeral adjective head postposition
finite: {Past: {Cop: {Neg: copula, else: head}, else: auxiliary}}
full_stop: 。
no_space: " "
function_words:
  auxiliary:
    upos: AUX
    deprel: aux
    lemma: ます
    form:
      Past: {Neg: ませんでした, else: ました}
      Pres: {Neg: いません, else: います}
      Fut: {Neg: ません, else: ます}
  copula:
    upos: AUX
    deprel: aux
    lemma: です
    form: {Fut: でしょう, Neg: {Past: ありませんでした, else: ありません}, else: です}
  postposition: {upos: ADP, deprel: case, form: {Nom: は, Acc: を, Loc: で, Gen: の}}
forms:
  ADJ: {Neg: {Fut: ~くない, else: ~く}, Past: ~かった, else: ~い}
  NUM: {Person: ~人の, else: ~つの}
words:
  me: 私
  they: 彼ら
  maria: マリア
  thomas: トマス
  king: 王
  woman: 女性
  doctor: 医者
  teacher: 先生
  table: 机
  chair: 椅子
  basket: かご
  boat: 舟
  house: 家
  village: 村
  garden: 庭
  two: 二
  three: 三
  small: {lemma: 小さい, stem: 小さ}
  heavy: {lemma: 重い, stem: 重}
  red: {lemma: 赤い, stem: 赤}
  young: {lemma: 若い, stem: 若}
  strong: {lemma: 強い, stem: 強}
  sad: {lemma: 悲しい, stem: 悲し}
  wash: {lemma: 洗う, stem: {Pres: 洗って, else: 洗い}}
  carry: {lemma: 運ぶ, stem: {Pres: 運んで, else: 運び}}
  pull: {lemma: 引く, stem: {Pres: 引いて, else: 引き}}
  take: {lemma: 取る, stem: {Pres: 取って, else: 取り}}
  dance: {lemma: 踊る, stem: {Pres: 踊って, else: 踊り}}
  run: {lemma: 走る, stem: {Pres: 走って, else: 走り}}
  laugh: {lemma: 笑う, stem: {Pres: 笑って, else: 笑い}}
