#import "style.typ": *
#show: one-page.with("character sheet")

#let powers = get("powers", default: ())
#let plain(key, is-super) = get(key, default: ()).map(name => (name: name, super: is-super))

// With no `mark`, a blank row offers both kinds of trait.
#let traits(title, rows, mark: none) = panel(title, grid(
  columns: (21pt, 1fr, auto), rows: (1fr,) * 5, align: horizon,
  inset: (x, _) => (y: 2pt, left: if x == 2 { 4pt } else { 0pt }),
  stroke: (_, y) => if y < 4 { (bottom: faint) },
  ..for n in range(5) {
    let trait = rows.at(n, default: none)
    if blank {
      (die(n + 1), none, if mark != none { mark } else [#text(15pt, red, font: mono)[☆] #tick()])
    } else if trait == none {
      (die(n + 1, paint: luma(200)), none, none)
    } else {
      let name = fitted("the " + title, trait.name, size: 11.5pt, least: 6.5pt, at: left + horizon)
      (die(n + 1), name, if trait.super { super-mark } else { tick() })
    }
  },
))

#let drives = get("drives", default: ())
#if drives == () and powers != () {
  drives = ((name: "One pile", rank: 5, debt: get("debt"), conflict: "No Drives: stake up to 3 at a time.", pile: true),)
}
#let drive-row(drive) = {
  let field(key, ..style) = fitted("the Drives", drive.at(key, default: ""), at: left + horizon, ..style)
  let debt = drive.at("debt", default: 0)
  (
    strong(field("name", size: 12pt)),
    if "rank" in drive { text(15pt, red, strong(str(drive.rank))) },
    // Rings past the rank are red: Debt there is overdrawn.
    if debt > 8 { strong(field("debt", size: 13pt)) } else {
      range(8).map(n => {
        let paint = if "rank" not in drive { soft } else if n < drive.rank { ink } else { red.lighten(45%) }
        ring(size: 10pt, paint: paint, fill: if n < debt { paint })
      }).join(h(2pt))
    },
    field("exemplar", least: 6.5pt),
    emph(field("conflict", size: 10pt, least: 6.5pt)),
  )
}

#grid(
  columns: 100%, rows: (80pt, 200pt, 205pt, 1fr, 58pt, auto), row-gutter: 9pt,
  grid(
    columns: (auto, 1fr, auto), rows: 100%, column-gutter: 10pt, logo,
    panel([Starring], text(weight: "bold", style: "italic", fitted("the name", get("name"), size: 36pt, least: 13pt, at: left + horizon))),
    portrait(80pt),
  ),
  grid(
    columns: 100%, rows: (1fr, auto), row-gutter: 5pt,
    grid(
      columns: (1fr,) * 3, rows: 100%, column-gutter: 8pt,
      traits(
        if blank { "Powers or Skills" } else if powers != () { "Powers" } else { "Skills" },
        plain("powers", true) + plain("skills", false),
      ),
      traits("Styles", get("styles", default: ())),
      traits("Attitudes", plain("attitudes", false), mark: tick()),
    ),
    text(9pt)[
      #die(3, size: 9pt) Rolls a die that shows this or less. #h(1fr)
      #super-mark *Super:* take 1 Debt each use. #h(1fr)
      #tick(size: 8pt) *Mundane:* once a scene.
      #if blank [#h(1fr) Twelve in all, 3 to 5 a column.]
    ],
  ),
  panel([Drives and Debt], note: [More Debt than its rank, and a Drive is overdrawn.], grid(
    columns: (66pt, 26pt, 106pt, 92pt, 1fr), rows: (auto,) + (1fr,) * 5 + (auto,),
    inset: (y: 2pt, right: 4pt), align: horizon, stroke: (_, y) => if y < 6 { (bottom: faint) },
    ..("Drive", "Rank", "Debt", "Exemplar", "Standing conflict").map(tag),
    ..range(5).map(n => drive-row(drives.at(n, default: (:)))).join(),
    grid.cell(colspan: 5, inset: (top: 4pt), text(8.5pt)[
      #tag("Heroic", fill: blue) #lists.HEROIC.join(", ") #h(1fr)
      #tag("Villainous", fill: red) #lists.VILLAINOUS.join(", ")
    ]),
  )),
  panel([The story so far], fitted("the description", get("description"), size: 11.5pt, ruled: true)),
  grid(
    columns: (1fr, 1fr), rows: 100%, column-gutter: 8pt,
    panel([Story Tokens], note: [They stay with the player.], align(horizon, ((ring(size: 21pt, paint: red),) * 9).join(h(1fr)))),
    panel([Inspirations], note: [So do these. Write each rank.], align(horizon, ((tick(size: 21pt, paint: blue, radius: 4pt),) * 9).join(h(1fr)))),
  ),
  align(center, text(9pt)[#tag("Each page", fill: ink) #h(4pt) roll for overdrawn Drives → claim sides → act and react → resolve what is claimed and ahead]),
)
