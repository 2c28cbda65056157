# Vega-Lite charts. report.js gives each its rows and its size, and fills in {column} in titles.
# Categories take Okabe and Ito's colours, and a shape as well, for colour-blind readers.
config:
  font: Helvetica, Arial, sans-serif
  background: white
  view: {stroke: null}
  title: {anchor: start, fontSize: 14, subtitleColor: "#566070", offset: 10}
  axis: {labelFontSize: 11, titleFontSize: 12, titleFontWeight: normal, gridColor: "#eceef1", labelLimit: 220}
  legend: {orient: bottom, labelFontSize: 11, titleFontSize: 11, symbolOpacity: 1}
  point: {filled: true, size: 55, opacity: 0.85}
  range:
    category: ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"]
    symbol: [circle, square, triangle-up, diamond, cross, triangle-down, triangle-right, circle]

# The warehouse's largest families are put before these.
families: {domain: &families [Other or unknown], range: &family_colours ["#9aa1ab"]}

paper_figure:
  usermeta: {max_width: 860}
  height: 300
  title: Five orders across languages
  encoding:
    x: &share
      field: proportion
      type: quantitative
      title: Share of pairs in the order of the name
      scale: &unit {domain: [0, 1], padding: 8, nice: false}
      axis: &tenths {values: [0, 0.25, 0.5, 0.75, 1], format: .2~f}
    y: {field: share, type: quantitative, title: Share of languages, scale: {domain: [0, 1]}, axis: {format: "%", tickCount: 5}}
    color: &series
      field: series
      title: null
      scale:
        domain: &paper_series [noun_adjective, noun_numeral, subject_verb, object_verb, object_subject, noun_adjective in WALS]
        range: ["#e69f00", "#56b4e9", "#009e73", "#d55e00", "#cc79a7", "#000000"]
    tooltip: [{field: series}, {field: n_languages}, {field: bin_low}, {field: bin_high}]
  layer:
    - transform: [{filter: datum.source == 'wals' && datum.n_languages > 0}]
      mark: {type: rule, strokeWidth: 7}
      encoding: {y2: {datum: 0}}
    - transform: [{filter: datum.source != 'wals'}]
      mark: {type: line, strokeWidth: 2}
    - transform: [{filter: datum.source != 'wals'}]
      mark: {type: point, opacity: 1}
      encoding:
        shape: {field: series, title: null, scale: {domain: *paper_series, range: [circle, cross, triangle-up, diamond, triangle-down, square]}}

order_map:
  usermeta: &world {aspect: 0.46}
  title: {text: "{feature}", subtitle: "{evidence}"}
  projection: &equal_earth {type: equalEarth, rotate: [-11, 0]}
  layer:
    - &land {data: {name: land}, mark: {type: geoshape, fill: "#e6e8eb"}}
    - mark: &place {type: point, stroke: "#333", strokeWidth: 0.5, opacity: 0.95, size: {expr: "clamp(width / 17, 16, 60)"}}
      encoding:
        longitude: &longitude {field: longitude, type: quantitative}
        latitude: &latitude {field: latitude, type: quantitative}
        color:
          field: proportion
          type: quantitative
          title: Share in the order of the name
          scale: {domain: [0, 0.5, 1], range: ["#0072b2", "#ffffff", "#d55e00"], interpolate: lab}
          legend: {gradientLength: 200, values: [0, 0.5, 1], format: .1~f}
        tooltip: &language_share [{field: name}, {field: family}, {field: proportion, format: .2f}]

all_features:
  usermeta: {line_for: feature, line_height: 19}
  title: {text: "Every feature, a line for each language", subtitle: "{evidence}"}
  mark: {type: tick, opacity: 0.35, thickness: 2, size: 13, color: "#0072b2"}
  encoding:
    x: *share
    y: {field: feature, title: null, sort: {field: proportion, op: mean}, axis: {grid: true, ticks: false, domain: false}}
    tooltip: *language_share

intervals:
  usermeta: {}
  height: 320
  title: {text: "{feature}", subtitle: "{evidence}, with 95% intervals"}
  encoding:
    x:
      field: source
      title: null
      sort: {field: proportion, op: min}
      axis: {labelOverlap: parity, labelFontSize: {expr: "clamp(width / length(domain('x')) - 1.5, 6.5, 11)"}, labelLimit: 90, ticks: false}
    color: &wals
      field: wals
      title: WALS
      scale:
        domain: &wals_domain [This order, The reverse, Both or neither, No value]
        range: ["#d55e00", "#0072b2", "#009e73", "#9aa1ab"]
    tooltip: &counted
      - {field: name}
      - {field: source}
      - {field: n, format: ","}
      - {field: proportion, format: .3f}
      - {field: ci_low, format: .3f}
      - {field: ci_high, format: .3f}
  layer:
    - mark: {type: rule, opacity: 0.7}
      encoding: {y: {<<: *share, field: ci_low}, y2: {field: ci_high}}
    - mark: {type: point, size: 32, opacity: 1}
      encoding:
        y: *share
        shape: &wals_shape {field: wals, title: WALS, scale: {domain: *wals_domain}}

scatter:
  usermeta: &square {max_width: 680, aspect: 0.8}
  title: {text: Two features, subtitle: "{evidence}"}
  mark: point
  encoding:
    x: {<<: *share, field: x, title: "{x_feature}"}
    y: {<<: *share, field: y, title: "{y_feature}"}
    color: &family {field: group, title: Family, scale: {domain: *families, range: *family_colours}}
    shape: &family_shape {field: group, title: Family, scale: {domain: *families}}
    tooltip: [{field: name}, {field: family}, {field: x, format: .2f}, {field: y, format: .2f}]

treebank_bible:
  usermeta: *square
  title: {text: "{feature}", subtitle: "Bibles' estimates have 95% intervals"}
  encoding:
    x: {<<: *share, field: treebanks, title: Treebanks}
    y: {<<: *share, field: bible, title: Bible}
  layer:
    - data: {values: [{treebanks: 0, bible: 0}, {treebanks: 1, bible: 1}]}
      mark: {type: line, color: "#b9c0cb", strokeDash: [4, 4], strokeWidth: 1}
    - mark: {type: rule, opacity: 0.35}
      encoding: {y: {field: ci_low}, y2: {field: ci_high}, color: *wals}
    - mark: point
      encoding:
        color: *wals
        shape: *wals_shape
        tooltip: [{field: name}, {field: translation}, {field: treebanks, format: .2f}, {field: bible, format: .2f}, {field: wals_label, title: WALS}]

by_category:
  usermeta: {line_for: wals_label, line_height: 56}
  title: {text: "{feature}", subtitle: Languages by their value in WALS}
  mark: {type: tick, opacity: 0.5, thickness: 2, size: 16}
  encoding:
    x: *share
    y: {field: wals_label, title: null, sort: {field: proportion, op: mean}, axis: {ticks: false, domain: false, labelLimit: {expr: "min(260, windowSize()[0] / 3)"}}}
    yOffset: {field: evidence, sort: &evidence [Treebanks, Bibles, Parsed corpora]}
    color: {field: evidence, type: nominal, title: null, sort: *evidence}
    tooltip: *language_share

language_orders:
  usermeta: {line_for: feature, line_height: 24}
  title: {text: "{name}", subtitle: Word order with 95% intervals}
  encoding:
    y: {field: feature, title: null, sort: null, axis: {ticks: false, domain: false, grid: true, bandPosition: 1}}
  layer:
    - encoding:
        yOffset: {field: kind, sort: &kinds [treebank, Bible, parsed]}
        color: &kind {field: kind, title: null, scale: {domain: *kinds}}
        tooltip: *counted
      layer:
        - mark: {type: rule, strokeWidth: 2, opacity: 0.45}
          encoding: {x: {<<: *share, field: ci_low}, x2: {field: ci_high}}
        - mark: {type: point, size: 45}
          encoding: {x: *share, shape: *kind}
    - transform:
        - {aggregate: [], groupby: [feature, wals]}
        - {calculate: "datum.wals && windowSize()[0] > 700 ? 'WALS: ' + datum.wals : ''", as: label}
      mark: {type: text, x: width, dx: 8, align: left, color: "#566070", limit: 220}
      encoding: {text: {field: label}}

pivots:
  usermeta: {line_for: rank, line_height: 19, max_width: 760}
  title: "The strongest pivots for {feature}"
  # U+2068 and U+2069 keep a right-to-left word from reordering the rest of its label.
  transform: [{calculate: "'\u2068' + datum.word + '\u2069 · ' + datum.name", as: label}]
  mark: {type: bar, color: "#0072b2"}
  encoding:
    x: {field: chi2, type: quantitative, title: Chi-square with the head, axis: {tickCount: 5, format: ~s}}
    y: {field: label, title: null, sort: {field: rank}, axis: {ticks: false}}
    tooltip: [{field: translation}, {field: word}, {field: chi2, format: ",.0f"}]

status_map:
  usermeta: *world
  title: {text: "Where a marker of {feature} was found", subtitle: Unmarked means that no n-gram follows it closely}
  projection: *equal_earth
  layer:
    - *land
    - mark: *place
      encoding:
        longitude: *longitude
        latitude: *latitude
        color:
          field: status
          title: null
          scale:
            domain: &statuses [marked, unmarked, too little evidence]
            range: ["#0072b2", "#e69f00", "#ffffff"]
        shape: {field: status, title: null, scale: {domain: *statuses}}
        tooltip: [{field: name}, {field: translation}, {field: status}, {field: marker}]

tree:
  usermeta: {line_for: language, line_height: 15, max_width: 900}
  title: {text: "UPGMA tree: {feature}", subtitle: Height is half the Jensen-Shannon divergence}
  encoding:
    x: {field: height, type: quantitative, title: Height, scale: {reverse: true}, axis: {grid: false, tickCount: 6}}
    y: {field: position, type: quantitative, axis: null, scale: {reverse: true, padding: 8, nice: false, zero: false}}
  layer:
    - mark: &branch {type: rule, color: "#566070"}
      encoding: {x2: {field: parent_height}}
    - mark: *branch
      encoding: {x: {field: parent_height}, y2: {field: parent_position}}
    - transform: [&leaves {filter: datum.language}]
      mark: {type: point, opacity: 1}
      encoding: {color: *family, shape: *family_shape}
    - transform:
        - *leaves
        - calculate: "datum.name + (datum.word ? ' “\u2068' + datum.word + '\u2069”' : '') + (datum.family && windowSize()[0] > 700 ? ' · ' + datum.family : '')"
          as: label
      mark: {type: text, align: left, dx: 9, fontSize: 11, limit: 330}
      encoding: {text: {field: label}}

verse_map:
  usermeta: {min_width: 620, aspect: 0.6}
  title: {text: "Clusters of verses: {map}", subtitle: "By the pivots {pivots}", limit: {expr: width + 240}}
  encoding:
    x: {field: x, type: quantitative, axis: null, scale: &roomy {zero: false, padding: 60, nice: false}}
    y: {field: "y", type: quantitative, axis: null, scale: *roomy}
    tooltip: [{field: cluster}, {field: label, title: pivots}, {field: n_verses, format: ","}]
  layer:
    - mark: {type: circle, opacity: 0.6}
      encoding:
        size: {field: n_verses, type: quantitative, legend: null, scale: {range: [0, {expr: "width * width / 60"}]}}
        color:
          field: n_pivots
          type: ordinal
          title: Pivots in the verse
          scale: {scheme: {name: viridis, extent: [0.95, 0.25]}}
          legend: {columns: 10}
    - mark: {type: text, fontSize: 11, fontWeight: bold}
      encoding: {text: {field: cluster}}
    - transform:
        - {filter: datum.cluster <= 20}
        - {calculate: "datum.cluster + ': ' + datum.words", as: key}
      mark: {type: text, align: left, dx: 16, dy: {expr: datum.cluster * 18}, limit: 240}
      encoding: {x: {value: width}, y: {value: 0}, text: {field: key}}
