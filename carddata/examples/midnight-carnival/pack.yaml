name: Midnight Carnival
description: A boss, seven rooms, three spells and a hero.
