// Deeds: playing cards.
#import "@local/tableside:1.0.0": *

#let accent = rgb("#4a34a8")
#let suit(mood) = text(
  font: mono, style: "normal", weight: "regular",
  fill: if mood in ("dastardly", "heroic") { rgb("#c0121f") } else { ink },
  lists.MOODS.at(mood).symbol,
)

#let fan = box(width: 122pt, height: 66pt, for (n, mood) in lists.MOODS.keys().enumerate() {
  place(top + left, dx: 8pt + n * 23pt, dy: (9pt, 3pt, 3pt, 9pt).at(n), rotate(n * 12deg - 18deg, box(
    width: 38pt, height: 53pt, radius: 4pt, stroke: 0.8pt + ink, fill: white, inset: 3pt, {
      place(top + left, text(19pt, suit(mood)))
      place(bottom + right, rotate(180deg, text(11pt, suit(mood))))
    },
  )))
})

#let section(title, body) = block(width: 100%, {
  block(width: 100%, stroke: (bottom: 0.8pt + accent), inset: (bottom: 2pt), below: 0.45em,
    text(1.2em, accent, weight: "bold", style: "italic", upper(title)))
  body
})

#let moods(decks: false) = chart(
  (1fr, auto, auto) + if decks { (auto,) },
  align: (x, _) => if x == 0 { left } else { center },
  [Mood], [Success], [Failure], ..if decks { ([Deck],) },
  ..for (mood, rule) in lists.MOODS {
    ([#suit(mood) #capital(mood)], signed(rule.success), signed(rule.failure))
    if decks { (((mood,) * 3 + rule.extras).map(suit).join(),) }
  },
)

// A pack can make a column that no d6 fits, or names too long for a cell.
#let on-a-die(column) = column.traits.len() == 6 and column.traits.keys().all(name => name.len() <= 24)
#let in-a-run(column) = fitted("the traits", column.traits.keys().join(", "), size: 8.5pt, least: 6pt)
