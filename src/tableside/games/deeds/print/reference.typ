#import "style.typ": *
#show: one-page.with("rules reference")

#let play = (
  section[A scene][
    + *Stakes.* The GM says what the heroes are after, what hangs on it, and which mood rules the scene.
    + *Mood deck.* The GM shuffles three cards of that mood with two more.
    + *Hands.* Take five cards from your own deck. They must last the scene.
    + *Five rounds.* The GM flips a mood and sets out the trouble. In any order, each player lays one card and tells what their hero does.
    + *Verdict.* Only now does Progress count. It began at 0, and the party needs *2 for each player*.
  ],
  section[Your card][
    - *In the mood's suit:* a success, at no cost. You are free to play another suit.
    - *With a trait:* a success, if the trait suits the deed and its score matches or beats the card's value. Each trait works once a scene.
    - *Otherwise:* a failure.

    Number cards count as printed. *A, K, Q and J count as 1*, so any trait can carry them.
  ],
  section[Moods and Progress][
    #moods(decks: true)
    #hint[Score by the round's mood, whatever suit you played. "Deck" is the usual mood deck for such a scene.]
  ],
)
#let heroes = (
  section[For example][
    The mood is #suit("dastardly") Dastardly, and you have Witty 4. Your 10#suit("dastardly") earns +1 unaided. Your 4#suit("suspenseful") earns +1 with a quip, which spends Witty. Your 8#suit("heroic") is too high for Witty, and would cost the party 2.
  ],
  section[Making a hero][
    Choose a name and a look. Then roll, choose or invent a trait in each of eight categories. Give each a score of 2, and share out 4 points more.

    No score may pass *9*, or stand more than *5* above your weakest. A Paragon names the trait of body, mind or manner that has become their power.
  ],
  section[Between sessions][
    If your hero saw a scene through, you may do one of these:
    - add 1 to a score, within the limits;
    - swap a trait for another of its kind, at the same score;
    - rewrite the name, the look or a detail.
  ],
  section[Good to know][
    - Moods tend to run #lists.MOODS.keys().map(suit).join[ → ] from scene to scene, and then start again.
    - The table judges whether a trait fits. The GM can hand a card back before the next mood.
    - Progress can go negative. Hands are secret, even from the GM.
    - Save low cards for your traits. Dump high ones when the mood is Calm, as failing is free.
  ],
)

#grid(
  columns: 100%, rows: (auto, 1fr, auto), row-gutter: 13pt,
  grid(columns: (1fr, auto), align: horizon, [
    #text(27pt, accent, weight: "bold", style: "italic", upper(data.title)) \
    #text(11pt, emph(data.pitch))
  ], fan),
  two-columns(play, heroes),
  section([The traits], text(8.5pt, chart(
    (1.1fr, 1.2fr, 1.65fr, 1.25fr, 1.1fr, 1fr, 1.2fr), [d6], ..range(1, 7).map(die.with(size: 10pt)),
    ..for column in lists.CATEGORIES.values() {
      let run = table.cell(colspan: 6, block(height: 18pt, in-a-run(column)))
      (strong(column.title), ..if on-a-die(column) { column.traits.keys() } else { (run,) })
    },
  ))),
)
