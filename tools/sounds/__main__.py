from tabletop.ui.sound import EFFECTS, MUSIC
from tools.sounds import ogg
from tools.sounds.band import perform
from tools.sounds.effects import effects
from tools.sounds.scores import SCORES

for name, samples in effects().items():
    ogg.write(EFFECTS / f"{name}.ogg", samples)
for name, score in SCORES.items():
    ogg.write(MUSIC / f"{name}.ogg", perform(score))
