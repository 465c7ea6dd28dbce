// Capes: comic panels, captions and a little halftone.
#import "@local/tableside:1.0.0": *

#let red = rgb("#c4161c")
#let blue = rgb("#1757c2")
#let yellow = rgb("#fff0a0")
#let shout(body, size: 1em, fill: ink) = text(size, fill, font: mono, weight: "bold", style: "oblique", tracking: -0.03em, upper(body))

#let burst(width, height, body, points: 12, stroke: 1.4pt + ink) = box(width: width, height: height, {
  place(top + left, polygon(fill: yellow, stroke: stroke, ..range(points * 2).map(n => {
    let (turn, reach) = (n * 180deg / points + 8deg, if calc.even(n) { 0.5 } else { 0.36 })
    (width * (0.5 + reach * calc.cos(turn)), height * (0.5 + reach * calc.sin(turn)))
  })))
  place(center + horizon, body)
})
#let logo = burst(140pt, 80pt, rotate(-7deg, shout(data.title, size: 29pt, fill: red)))
#let super-mark = text(15pt, red, font: mono)[★]

#let caption(title) = box(fill: yellow, stroke: 1pt + ink, inset: (x: 5pt, y: 2.5pt), shout(title, size: 0.95em))
#let frame = block.with(width: 100%, stroke: (top: 1.2pt + ink, left: 1.2pt + ink, rest: 2.4pt + ink))

// A panel that fills its cell.
#let panel(title, note: none, body) = frame(height: 100%, {
  place(top + left, caption(title))
  place(top + right, pad(x: 7pt, y: 4pt, hint(note)))
  block(width: 100%, height: 100%, inset: (top: 21pt, rest: 7pt), body)
})

// A panel as tall as its text.
#let section(title, body) = frame({
  place(top + left, caption(title))
  block(width: 100%, inset: (top: 1.35em + 6pt, rest: 6pt), body)
})
