#import "style.typ": *
#show: one-page.with("rules reference")

// Marks a rule that the table's `published` preset changes.
#let varies = text(red, weight: "bold")[†]

#let play = (
  section[Conflicts][
    Write what is at issue on a card: a *Goal* that someone attempts, or an *Event* whose outcome is open (anyone can veto a new Event). Each side gets a die, set to #die(1, size: 0.9em, paint: blue) #die(1, size: 0.9em, paint: red). The higher total has *control*, and the final say in the telling. A tie gives it to no one.
  ],
  section[A page][
    The *Starter*#varies sets the scene, and each player brings a character. Play pages until one ends with no conflicts.
    + *Overdrawn.* For each Drive holding more Debt than its rank, roll your best allied die. It can only fall.
    + *Claims.* Back a side to be ahead at the page's end. One is free. Each side takes one claimant.
    + *Actions.* Each character has one, going clockwise.
    + *Resolve* each conflict whose leading side is claimed. Then wipe all claims.
  ],
  section[Your action][
    - *Add a conflict.*
    - *Roll any die* with a trait ranked as high as its face. Keep the result or undo it.
    - *Spend an Inspiration*#varies to set a die to its rank, or add 1 to one with a trait ranked as high.
    - *Pass.*

    Once a roll is kept, every other#varies player may *react* once, by rolling that die with a trait of their own. You are *allied* with the side you last raised or staked on, and cannot claim or stake against it.
  ],
  section[Traits][
    A *mundane* trait is good for one use a scene. A *super* trait has no limit,#varies but puts 1 *Debt* on a Drive each time. Debt cuts both ways: it weighs you down, and it is the only thing you can stake.
  ],
)
#let stakes = (
  section[Stake and split][
    On your action, *stake* Debt on your side, from a single Drive and up to its rank. You may then *split* a die, dividing its pips evenly, until the side has one die more than its staked Debt.#varies So #die(5, size: 0.9em, paint: blue) becomes #die(3, size: 0.9em, paint: blue) #die(2, size: 0.9em, paint: blue), and both can grow.

    Or cause a *schism*: leave with staked Debt and the smaller pieces of a die, one for each Debt, as a new side.
  ],
  section[Resolving][
    The winning claimant tells how it ends. Then:
    + *Losers* take back twice what they staked.
    + *Winners* give their stakes to the losing players as *Story Tokens*. If the card's author lost, pay them first.
    + The claimant *pairs* winning and losing dice. Each gap is an *Inspiration* of that rank for the higher die's side. An unpaired die gives its full face.

    *Gloat* if the win would break your Comics Code: the card stays, and you turn dice to 1, highest first, for a token each. *Deadlock* is a tie of all 6s with no stake or split left: stakes double, and dice become Inspirations.
  ],
  section[Story Tokens][
    One buys an extra character, claim or action, or a conflict during claims. They come from losing, so pick fights that others long to win. When a Drive's *Exemplar* shares your scene, add your standing conflict free, once.
  ],
  section[#varies The published preset][
    The Starter changes every page. An Inspiration is a free extra, and only raises. Each Power works once a page. The roller may react too. Any ally may split, up to one die for each Debt staked.
  ],
)

#grid(
  columns: 100%, rows: (auto, 1fr), row-gutter: 9pt,
  grid(columns: (auto, 1fr), column-gutter: 14pt, align: horizon, logo, [
    #shout(size: 24pt)[How to play]

    #text(12pt, emph(data.pitch))
  ]),
  two-columns(play, stakes),
)
