#import "style.typ": *
#show: one-page.with("grinder sheet")

#let all(key) = get(key, default: ())
#let panel(title, note: none, body) = grid(columns: 100%, rows: (auto, 1fr), row-gutter: 4pt, plate(title, note: note), body)
#let row(columns, ..cells) = grid(columns: columns, rows: 100%, column-gutter: 9pt, ..cells)

#let field(title, what, value, size: 12.5pt) = grid(
  columns: 100%, rows: (1fr, auto), row-gutter: 1pt,
  strong(fitted(what, value, size: size, least: 6.5pt, at: left + bottom)),
  block(width: 100%, stroke: (top: 0.6pt + brass), inset: (top: 2pt), tag(title)),
)

#let dial(title, value, note) = align(center, stack(
  spacing: 2.5pt, tag(title, fill: ink),
  box(width: 88%, height: 26pt, stroke: 0.8pt + brass, radius: 4pt, align(horizon, text(16pt, strong[#value]))),
  text(7.5pt, soft, note),
))
// The present value is pencilled in before the stroke.
#let gauge(most) = grid(columns: (1fr, auto, 1.3fr), none, text(soft, weight: "regular")[/], text(if most != "" and most > 99 { 10pt } else { 16pt })[#most])

#let pool(key) = (
  text(12pt, strong(capital(key))),
  range(5).map(n => {
    if blank or n < get(key) { tick(size: 17pt, radius: 3pt) } else { tick(size: 17pt, radius: 3pt, paint: luma(215)) }
  }).join(h(3pt)),
  text(14pt, strong[#get(key)]),
)
#let tally(title, paint) = (text(12pt, strong(title)), grid.cell(colspan: 2, ((ring(size: 12pt, paint: paint),) * 8).join(h(1fr))))

#let explained(pairs) = if blank { fitted("", "", ruled: true) } else {
  set text(9.5pt)
  for (name, effect) in pairs { block(below: 3.5pt)[*#name.* #effect] }
}
#let dodge = lists.DODGES.at(get("dodge"), default: (specials: (:), suits: ()))
#let weapon = if blank { "" } else {
  let (name, die, two_handed, ..rest) = get("weapon")
  name + " (d" + str(die) + if two_handed { ", two-handed" } + if get("weapon").effects != () { ", " + get("weapon_does") } + ")"
}
#let counted(n, one, many) = str(n) + " " + if n == 1 { one } else { many }
#let with-effects(key) = all(key).map(((name, does)) => name + ": " + does)
#let modifications = all("modifications").zip(all("modifications_do")).map(((it, does)) => {
  let facts = (counted(it.slots, "slot", "slots"), "Taint " + str(it.taint))
  let dice = if it.dice > 0 or it.effects == () { ("+" + counted(it.dice, "die", "dice") + " on " + it.subject,) }
  it.name + ": " + (dice + if it.effects != () { (does,) }).join(", ") + " (" + facts.join(", ") + ")"
})
#let gap(value) = underline(stroke: faint, offset: 2pt, text(ink, style: "normal", weight: "bold")[~~#if blank [~~~~] else [#value]~~])

#grid(
  columns: 100%, rows: (auto, 33pt, 98pt, 68pt, 94pt, 1.25fr, 1fr, 1fr, auto), row-gutter: 8pt,
  grid(
    columns: (1fr, auto), column-gutter: 8pt,
    masthead(field("Handle (street name)", "the handle", get("name"), size: 25pt)),
    portrait(62pt, paint: brass),
  ),
  row(
    (1.45fr, 1fr, 0.4fr, 1.5fr, 1.2fr, 0.7fr),
    field("Breed (people)", "the breed", get("breed")),
    field("Dodge (class)", "the dodge", get("dodge")),
    field("Level", "the level", get("level")),
    field("Status (level's name)", "the status", get("status")),
    field([God #house], "the god", get("god")),
    field("Münzen", "the coins", get("coins")),
  ),
  row(
    (1fr, 1.65fr),
    panel([Dice], note: [cross off one for each 1], grid(
      columns: (44pt, auto, 1fr), rows: (1.2fr, 1.2fr, 1fr, 1fr), align: (x, _) => horizon + if x == 2 { center } else { left },
      ..pool("brawn"), ..pool("brain"), ..tally("Luck", brass), ..tally("Owed", rust),
    )),
    panel([Vitals], note: house, grid(
      columns: (1.3fr, 1.3fr, 1fr, 1fr), rows: (auto, 1fr),
      dial("Health", gauge(get("health")), "now / most"),
      dial("Affinity", gauge(get("affinity")), "now / most, before Taint"),
      dial("AC", get("ac"), if get("armour") in ("", 0) { "lower is better" } else [with armour #get("armour")]),
      dial("Statics", get("statics"), "dice to set"),
      grid.cell(colspan: 4, grid(
        columns: (auto, 1fr, auto, 0.7fr), rows: 100%, column-gutter: 4pt, align: bottom,
        tag("Weapon"), block(height: 100%, stroke: (bottom: faint), fitted("the weapon", weapon, least: 6.5pt, at: left + bottom)),
        tag("Statics on"), line(length: 100%, stroke: faint),
      )),
    )),
  ),
  panel([Saves], note: [d20 + save must make 20, or 25 if hard. The first three are Brawn, the rest Brain.], grid(
    columns: (1fr,) * 6,
    ..lists.SAVES.pairs().map(((key, against)) => dial(key.replace("_", " "), get("saves", default: (:)).at(key, default: ""), against)),
  )),
  row(
    (1fr, 1fr),
    panel([Traits], explained(all("traits").map(name => (name, lists.TRAITS.at(name))))),
    panel([Specials], note: [specialised dice succeed on 3+], {
      explained(dodge.specials.pairs())
      if not blank { hint[Good subjects for statics: #dodge.suits.join(", ").] }
    }),
  ),
  row(
    (1fr, 1fr),
    panel([Gear], note: house, fitted("the gear", with-effects("things") + all("gear"), ruled: true)),
    panel([Spells and wonders], note: house, fitted("the spells", with-effects("powers"), ruled: true)),
  ),
  row(
    (1.65fr, 1fr),
    panel(
      [Modifications],
      note: [slots #gap(get("slots")) Taint #gap(get("taint")) it shows #h(1pt) #tick(size: 7pt, fill: if get("taint_shows") == true { ink }) #h(4pt) #house their dice],
      fitted("the modifications", modifications, ruled: true),
    ),
    panel([Scars], fitted("the scars", all("scars"), ruled: true)),
  ),
  panel([Description and notes], fitted("the description", get("description"), ruled: true)),
  align(center, text(8.5pt)[
    #die(4, size: 9pt) #die(5, size: 9pt) #die(6, size: 9pt) succeed. #h(5pt)
    #die(6, size: 9pt) gives Luck, and a bonus die on the first throw. #h(5pt)
    #die(1, size: 9pt) costs a pool die. #h(5pt) Luck or owing buys a success, or saves a die.

    #text(soft, house-key)
  ]),
)
