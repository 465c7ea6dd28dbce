#import "style.typ": *
#show: one-page.with("hero sheet")

#let card(category, column) = {
  let trait = get("traits", default: ()).find(trait => trait.category == category)
  let what = "the traits"
  let face = if blank {
    grid(rows: (22pt, 1fr), row-gutter: 7pt, fitted(what, "", ruled: true), {
      set text(8.5pt, soft)
      if on-a-die(column) {
        grid(columns: 2, gutter: 3.5pt, align: horizon, ..for (n, name) in column.traits.keys().enumerate() {
          (die(n + 1, size: 9pt, paint: soft), name)
        })
      } else { in-a-run(column) }
    })
  } else {
    let detail = if trait.detail != "" { trait.detail } else { column.traits.at(trait.name, default: "") }
    grid(
      rows: (36pt, 1fr), row-gutter: 4pt,
      strong(fitted(what, trait.name, size: 16pt, at: center + horizon)),
      emph(fitted(what, detail, size: 10pt, least: 6.5pt, at: center + top)),
    )
  }
  block(width: 100%, height: 100%, radius: 8pt, stroke: 0.9pt + ink, inset: 7pt, grid(
    columns: 100%, rows: (36pt, 1fr, 10pt), row-gutter: 3pt,
    grid(
      columns: (26pt, 1fr), rows: 100%, column-gutter: 3pt,
      if blank { box(width: 23pt, height: 28pt, radius: 3pt, stroke: 0.7pt + accent) } else {
        text(34pt, accent, weight: "bold", str(trait.score))
      },
      align(right, stack(spacing: 2pt, tag(column.title, fill: accent), text(7.5pt, soft, column.question))),
    ),
    face,
    align(horizon)[
      #if get("paragon") == category { tag("★ Paragon", fill: accent) }
      #if blank and category in ("physical", "intellectual", "personality") { tag("☆ Paragon") }
      #h(1fr) #tag("Spent") #ring()
    ],
  ))
}

#grid(
  columns: 100%, rows: (70pt, 352pt, 1fr, auto, auto), row-gutter: 11pt,
  grid(
    columns: (auto, 1fr, auto), rows: 100%, column-gutter: 12pt,
    portrait(70pt, paint: accent),
    grid(
      columns: 100%, rows: (auto, 1fr, auto), row-gutter: 2pt,
      text(13pt, accent, weight: "bold", style: "italic", tracking: 1pt, upper(data.title)),
      text(weight: "bold", style: "italic", fitted("the name", get("name"), size: 38pt, least: 14pt, at: left + horizon)),
      block(width: 100%, stroke: (top: 1.5pt + accent), inset: (top: 3pt), tag("Hero")),
    ),
    fan,
  ),
  grid(columns: (1fr,) * 4, rows: (1fr, 1fr), gutter: 8pt, ..lists.CATEGORIES.pairs().map(pair => card(..pair))),
  grid(
    columns: 100%, rows: (auto, 1fr), row-gutter: 3pt,
    tag("Description and notes"),
    fitted("the description", get("description"), size: 11.5pt, ruled: true),
  ),
  grid(
    columns: (1.15fr, 1fr, 1fr), column-gutter: 14pt,
    section[Your card][
      *The mood's suit* always succeeds.

      *Another suit* needs an unspent trait that fits, and scores the card's value or more. Mark it spent for the scene.

      A, K, Q and J are worth *1*.
    ],
    section([Progress], moods()),
    section[Growing][
      Start with 2 in each trait, and add 4 points. Keep scores to 9 or less, and within 5 of your lowest.

      After a session: one raise, one new trait, or one story change.

      #tag("Raises so far") #box(width: 1fr, stroke: (bottom: faint), outset: (bottom: 2pt))[#h(4pt) *#get("raises")*]
    ],
  ),
  grid(
    columns: (auto, 1fr), column-gutter: 8pt, align: horizon,
    tag[Progress \ track],
    grid(columns: (1fr,) * 25, stroke: faint, inset: (y: 5pt), align: center,
      ..range(-4, 21).map(n => if n == 0 { strong(text(accent)[0]) } else { text(soft, str(n)) })),
  ),
)
