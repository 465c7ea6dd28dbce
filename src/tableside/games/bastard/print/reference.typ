#import "style.typ": *
#show: one-page.with("rules reference")

#let face = die.with(size: 0.9em)

#let tasks = (
  section([Tasks], note: [usually difficulty 3])[
    The *Skipper* (GM) calls for Brawn or Brain, a subject, and a *difficulty*: how many successes it takes.
    + Take 1 off for every *static* that the crew has on the subject. If nothing is left, you need not roll.
    + *Bet* pool dice. Add your statics and modifications for the subject. Friends who *share* bet theirs now.
    + Throw, and total everyone's successes.

    #chart(
      (auto, 1fr), [Face], [Result],
      [#face(4) #face(5) #face(6)], [A success. #face(3) too, if you are specialised.],
      face(6), [Gain 1 Luck, or clear 1 Owed. On the first throw, also roll a bonus die.],
      face(1), [Your pool shrinks by a die.],
    )
  ],
  section([Luck and owing], note: [after you see the dice])[
    Pay 1 *Luck* to add a success or rescue a lost die. Or *owe* for the same: you mark 1 Owed, and the Skipper gains 1 *Threat*. Luck cancels Owed whenever you like, but the Threat remains. #house A Threat buys +1 difficulty ahead of a roll, or +1d6 on a foe's damage.

    _Three dice make three successes about one time in four. Share, and do not be too proud to owe._
  ],
  section[Saves][
    Make *20* on d20 + your save, or *25* when it is hard. Short? Each Luck spent or die owed adds a d6.
  ],
  section[A session][
    *To open,* roll both pools: a #face(6) earns Luck and a bonus die, and a #face(1) earns Owed and Threat. *To close,* set the crew's Luck against its Owed, for more XP or less.

    #house Each die of the difference is 5%, up to 50%; then all three reset. Level 1 takes 1,000 XP, and each next one double. Pools and Affinity refill at the opening, and with rest in a haven.
  ],
  section[Gaining a level][
    The crew rises as one. Add 1 to a save. #house Roll two d6: one goes to Health, the other to Affinity.
  ],
)
#let heists = (
  section[The heist][
    Name the crew's Brain, Fence and Haven, and plan until someone says go. You are after salvage, not gold.

    #house You have level + 1 statics, to place freely while planning. Later, moving one is a Brain task of difficulty 1. Parts go in a common stash, to trade with the Fence.
  ],
  section([Fighting], note: [dice succeed on 5+])[
    You can *attack*, *counter*, *do* or *share*.

    #house _All the rest:_ every grinder acts, then every foe. Actions use Brawn, though "do" can use Brain.
    - *Attack* against the foe's difficulty, usually 1, and roll your weapon's die. Its top face *echoes*: add another.
    - *Counter* to stop the next hit on anyone this round.
    - *Bind* 1 hit die, for free. A foe with all its hit dice bound can strike only at those who hold it.
    - *Foes* hit if d20 + hit dice + your AC makes 20. AC begins at 9; the lower the safer.
  ],
  section[Harm][
    A hit that leaves you under 0 Health scars you, and you must save or pass out. Beyond −10, save against death every round until help comes.

    #house Both saves are Withstand. Helping is a Brain task of difficulty 1. You wake at 1 Health. Haven rest heals 1d6.
  ],
  section([Magic and Taint], note: [casting succeeds on 5+])[
    Spells cost 4 *Affinity* a level. #house Cast with Brain, against the spell's level, and pay even if you fail.

    Your body has level + 1 *slots* to modify. Each one used brings 1d4 *Taint*, which blocks that much Affinity. It shows if a d100 at the fitting is no higher than your Taint, or once Taint passes your full Affinity.
  ],
)

#grid(
  columns: 100%, rows: (auto, 1fr, auto), row-gutter: 10pt,
  masthead(text(11.5pt, emph(data.pitch))),
  two-columns(tasks, heists),
  align(center, text(8.5pt, soft, house-key)),
)
