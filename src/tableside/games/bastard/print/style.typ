// BASTARD!: brass plates and rivets.
#import "@local/tableside:1.0.0": *

#let brass = rgb("#8a5f10")
#let rust = rgb("#8f1d14")

// Marks what Tableside supplies, as against the author's rules.
#let house = box(stroke: 0.5pt + rust, radius: 1.5pt, inset: (x: 1.5pt), outset: (y: 1.2pt), baseline: -0.5pt,
  text(5.5pt, rust, font: mono, weight: "bold", style: "normal", tracking: 0pt, top-edge: "cap-height", bottom-edge: "baseline")[HOUSE])
#let house-key = [#house marks what Tableside adds to a game that was published unfinished. The rest is the author's, as we read it.]

#let rivet = circle(radius: 2pt, stroke: 0.6pt + brass, fill: white, inset: 0pt, place(center + horizon, rotate(-40deg, line(length: 3pt, stroke: 0.5pt + brass))))
#let plate(title, note: none) = block(
  width: 100%, stroke: 0.8pt + brass, fill: rgb("#fbf3dc"), radius: 2pt, inset: (x: 4pt, y: 2pt),
  grid(columns: (auto, auto, 1fr, auto), column-gutter: 5pt, align: horizon,
    rivet, text(weight: "bold", tracking: 0.8pt, upper(title)), align(right, hint(note)), rivet),
)

#let cog(size, teeth: 10) = box(width: size, height: size, {
  place(top + left, polygon(stroke: 1pt + brass, ..range(teeth * 4).map(n => {
    let (turn, reach) = (n * 90deg / teeth, if calc.rem(n, 4) < 2 { 0.5 } else { 0.39 })
    (size * (0.5 + reach * calc.cos(turn)), size * (0.5 + reach * calc.sin(turn)))
  })))
  for reach in (0.26, 0.09) { place(center + horizon, circle(radius: size * reach, stroke: 0.8pt + brass)) }
})

#let masthead(body) = block(width: 100%, height: 62pt, stroke: 1.6pt + brass, radius: 4pt, inset: 2.5pt,
  block(width: 100%, height: 100%, stroke: 0.5pt + brass, radius: 2pt, inset: 3pt, {
    for corner in (top + left, top + right, bottom + left, bottom + right) { place(corner, rivet) }
    pad(x: 9pt, grid(
      columns: (auto, auto, 1fr), rows: 100%, column-gutter: (7pt, 16pt), align: horizon,
      cog(40pt), text(30pt, weight: "bold", stroke: 0.6pt + ink, tracking: 1pt, data.title), body,
    ))
  }),
)

#let section(title, note: none, body) = block(width: 100%, stack(spacing: 0.4em, plate(title, note: note), body))
