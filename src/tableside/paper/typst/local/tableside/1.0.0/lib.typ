// What every printed page shares. What people typed arrives as JSON strings, and stays strings.
#let data = json(bytes(sys.inputs.data))
#let lists = data.lists
#let blank = data.character == none
#let get(key, default: "") = if blank { default } else { data.character.at(key) }

// Both come with Typst, so a page looks the same on every machine.
#let serif = "Libertinus Serif"
#let mono = "DejaVu Sans Mono"
#let ink = rgb("#1b1a22")
#let soft = luma(85)
#let faint = 0.4pt + luma(175)

#let signed(n) = if n > 0 { "+" + str(n) } else { str(n) }
#let capital(word) = upper(word.first()) + word.slice(1)
#let tag(body, fill: soft) = text(font: mono, size: 6.5pt, weight: "bold", fill: fill, upper(body))
#let hint(body) = text(size: 8.5pt, style: "italic", fill: soft, body)
#let tick(size: 9pt, paint: ink, radius: 1.5pt, fill: none) = box(
  width: size, height: size, stroke: 0.7pt + paint, radius: radius, fill: fill, baseline: 15%,
)
#let ring = tick.with(radius: 50%)

#let die(face, size: 16pt, paint: ink) = box(
  width: size, height: size, radius: 20%, stroke: size / 18 + paint, fill: white, baseline: 20%,
  for spot in ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8)).at(face - 1) {
    let (x, y) = (calc.rem(spot, 3), calc.quo(spot, 3)).map(step => size * (0.145 + 0.25 * step))
    place(top + left, dx: x, dy: y, circle(radius: size * 0.105, fill: paint, stroke: none))
  },
)

// A blank sheet has an empty ring, to draw in.
#let portrait(size, paint: ink) = box(
  width: size, height: size, radius: 50%, clip: true, stroke: 1.2pt + paint,
  if not blank { image(bytes(data.portrait), format: "svg", width: size) },
)

// Python reads these back, and warns of them.
#let report(..trouble) = [#metadata(trouble.named())<trouble>]

// Typst draws a box, in silence, for a character that no font has. The box gives itself away by
// having the very outline of U+10FFFF, which is never a character.
#let report-missing-glyphs() = context {
  let outline(c) = measure(text(top-edge: "bounds", bottom-edge: "bounds", c))
  // CJK punctuation is narrowed at the edge of a line, so try it between spaces too.
  let padded(c) = outline("\u{A0}" + c + "\u{A0}")
  let (nothing, padded-nothing) = (outline("\u{10FFFF}"), padded("\u{10FFFF}"))
  for c in data.unusual {
    if outline(c) == nothing or padded(c) == padded-nothing { report(missing: c) }
  }
}

// Lines to write on, in whatever room is left below `from`.
#let rules(room, from: 0pt) = {
  let lines = calc.floor((room.height - from) / 16pt)
  for n in range(1, lines + 1) {
    place(top + left, dy: from + (room.height - from) * n / lines, line(length: room.width, stroke: faint))
  }
}

// The only way that typed text reaches a page. It never outgrows its cell: it wraps, then
// shrinks, then runs its lines together, and at last is cut and reported as `what`.
#let fitted(what, value, size: 10.5pt, least: 7pt, ruled: false, at: top + left) = layout(room => {
  let (lines, joiner) = if type(value) == array { (value, " • ") } else { (str(value).split("\n"), " ") }
  let too-wide(word, size) = word != "" and measure(text(size, word)).width > room.width
  let set-in(string, size) = block(width: room.width, text(size, string))
  let height(body) = measure(body).height
  let fits(body) = height(body) <= room.height + 0.01pt
  let breakable(string, size) = string.replace(regex("\S{8,}"), word => {
    if too-wide(word.text, size) { word.text.clusters().join("\u{200B}") } else { word.text }
  })
  let sizes = range(6).map(step => size - (size - least) * step / 5)

  let body = {
    let parted = "" + lines.join("\n")
    let joined = "" + lines.filter(line => line != "").join(joiner)
    // No cell holds more than this, and measuring the rest would only cost time.
    let letters = joined.clusters()
    let most = calc.min(letters.len(), 2500)
    let found = none
    if most == letters.len() {
      for (string, size) in (parted, joined).dedup().map(s => sizes.map(size => (s, size))).join() {
        let broken = breakable(string, size)
        // A slightly smaller word reads better than a broken one.
        if broken != string and size > sizes.at(3) { continue }
        if fits(set-in(broken, size)) { found = set-in(broken, size); break }
      }
    }
    if found == none {
      let first(n) = set-in(breakable(letters.slice(0, n).sum(default: "").trim() + "…", least), least)
      let (low, high) = (0, most)
      while high - low > 1 {
        let middle = calc.quo(low + high, 2)
        if fits(first(middle)) { low = middle } else { high = middle }
      }
      report(cut: what)
      found = first(low)
    }
    found
  }
  block(width: room.width, height: room.height, {
    if ruled { rules(room, from: if value in ("", ()) { -3pt } else { height(body) }) }
    block(width: 100%, height: 100%, clip: true, outset: 2pt, align(at, body))
  })
})

#let one-page(kind, body) = {
  set document(title: data.title + ": " + kind, date: none)
  set text(font: serif, size: 10pt, fill: ink, top-edge: 0.82em, bottom-edge: -0.22em, number-type: "lining")
  set par(leading: 0.14em, spacing: 0.55em)
  set block(spacing: 0.55em)
  set page(
    paper: (a4: "a4", letter: "us-letter").at(data.paper),
    margin: (x: 13mm, top: 12mm, bottom: 16mm),
    footer-descent: 9pt,
    footer: text(7.5pt, fill: soft)[#data.title · #kind #h(1fr) Tableside],
  )
  block(width: 100%, height: 100%, breakable: false, {
    place(report-missing-glyphs())
    body
  })
}

// Two columns of sections, as large as the paper allows, and spread to end level.
#let two-columns(first, second) = layout(room => {
  let gutter = 18pt
  let width = (room.width - gutter) / 2
  let fits(size) = (first, second).all(sections => {
    measure(block(width: width, text(size, stack(spacing: 0.9em, ..sections)))).height <= room.height
  })
  set text(range(48, 24, step: -1).map(n => n * 0.25pt).find(fits))
  grid(
    columns: (width, width), rows: room.height, column-gutter: gutter,
    ..(first, second).map(sections => stack(spacing: 1fr, ..sections)),
  )
})

#let chart(columns, align: left, ..cells) = {
  show table.cell.where(y: 0): strong
  table(
    columns: columns, align: align, inset: (x: 3pt, y: 0.25em),
    stroke: (_, y) => (bottom: if y == 0 { 0.7pt + ink } else { faint }), ..cells,
  )
}
