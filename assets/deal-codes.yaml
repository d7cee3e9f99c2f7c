# The phrases that a deal code writes as one byte each, from 128 up. docs/solo.md has the format.
# Codes that people have shared depend on these places, so a phrase may only be added at the end.
[
  slime, boss-monster,
  "\nyou", "\nrandom", "\neasy", "\nnormal", "\nhard", "\nmaster",
  /nib, /madame-hoard, /grudge, /old-moss, /hex, /sprocket, /wisp, /hollow-king,
  /dollop, /pickle, /dewdrop, /fizz, /professor-agar, /queen-jelly,

  "\ngames=", "\nperfect_size=", "\nburst_from=", "\nboss_beside_big_boss=false",
  "\ncolours=[", '"red"', '"blue"', '"yellow"', '"green"', '"purple"',
  "\npoints={", '"big_boss":', '"boss":', '"none":', '"burst":', '"woss":',

  "\nsets=[\"base\"", "\nsets=[\"next-level\"", ',"next-level"', ',"tools-of-hero-kind"',
  ',"crash-landing"', "\nheroes=\"base\"", "\nbuild_over=\"any\"", "\nopening=\"keep-seven\"",
  "\nrooms_per_turn=\"unlimited\"", "\nchoose_boss=true", "\nsouls_to_win=", "\nwounds_to_lose=",
  "\nmax_rooms=", "\nmulligan=true", "\nhard_mode=true", "\nmachinations=true",
  "\nunlimited_lives=true",

  "\nbosses=[", '"any"', '"Draculord"', '"Cleopatra"', '"King Croak"', '"Xyzax"', '"Cerebellus"',
  '"Seducia"', '"Gorgona"', '"Robobo"', '"Nicolius"', '"Dr. Timebender"', '"Killa"',
  "\"Torix Uz'Kali\"", '"Smoake"', '"Kazanna"', '"Eclipse"', '"Angstigoth"', '"Porkus"',
  '"Shellda"', '"Doc Scarecrow"', '"Belladonna"', '"Mando"', '"Imperiatrix"',
]
