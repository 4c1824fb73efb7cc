// How a PDF looks when Typst draws it. page.typ.j2 calls these functions.
#let accent-color = rgb("#1f4e79")
#let small-color = rgb("#59626c")
#let tint = rgb("#e6edf5")

#set text(font: ("STIX Two Text", "Libertinus Serif"), size: 10.5pt, fill: rgb("#1b1f24"), lang: "en", top-edge: .8em, bottom-edge: -.22em)
#set par(leading: .33em, spacing: .68em, linebreaks: "simple")
#show math.equation: set text(font: ("STIX Two Math", "STIX Two Text", "New Computer Modern Math"), weight: 400)
#show math.equation.where(block: true): set align(left)
#show math.equation.where(block: true): set block(spacing: .7em)
#show heading: set text(size: 10.5pt)
#show heading: set block(above: 1.2em, below: .5em)
#set enum(body-indent: .5em, spacing: .5em)
#set list(indent: 1.5em, body-indent: .5em, spacing: .5em)
#set table(stroke: none, inset: (x: .6em, y: .14em))

#let footer(words) = text(9pt, small-color, grid(columns: (1fr, auto, 1fr), words, context counter(page).display()))
#let right-hand-page = { set page(footer: none); pagebreak(weak: true, to: "odd") }
#let document-title(body) = block(below: .7em, text(1.9em, accent-color, weight: "bold", body))
#let subtitle(body) = block(below: 1.2em, text(small-color, body))
#let aside(body) = h(.8em) + text(8.5pt, small-color, weight: "regular", body)

#let big-title(size, level, body) = heading(level: level, text(size, accent-color, body))
#let ruled-title(level, body) = block(
  width: 100%, above: 2em, below: .8em, sticky: true, inset: (bottom: .25em),
  stroke: (bottom: .6pt + accent-color), big-title(1.15em, level, body),
)
#let titles = (
  form: big-title.with(1.9em),
  chapter: big-title.with(1.45em),
  topic: (level, body) => heading(level: level, text(1.1em, body)),
  problem: ruled-title,
  question: ruled-title,
  solution: (level, body) => heading(level: level, outlined: false, body),
  step: (level, body) => heading(level: level, outlined: false, body),
  check: (level, body) => heading(level: level, outlined: false, text(accent-color, body)),
)
#let paragraphs = (
  answer: block.with(width: 100%, fill: tint, inset: (x: .6em, y: .5em), above: .9em, sticky: true),
  note: block.with(stroke: (left: 2pt + rgb("#8a929b")), inset: (left: .7em, y: .15em), above: 1.1em),
  intro: block.with(sticky: true),
  lead: block.with(above: 1.1em, sticky: true),
  fields: block.with(above: 1.6em, below: 1.2em),
)

#let marked(markers, ..items) = enum(numbering: n => box(width: 1.9em, align(right, markers.at(n - 1))), ..items)
#let ruled(size, breakable, body) = align(center, block(
  breakable: breakable, spacing: .9em, stroke: (y: .8pt), text(size, body),
))
#let drawing(svg, width, alt) = align(center, block(spacing: .9em, image(bytes(svg), format: "svg", width: width, alt: alt)))
