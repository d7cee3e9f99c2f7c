name: Feast and Famine
description: Huge meals, and sour cards that shrink a slime.
