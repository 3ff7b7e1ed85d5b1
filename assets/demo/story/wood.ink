// The wood. The ranger leads by `target`, which never holds the hero up.

=== wood_arrival ===
~ in_cave = false
~ aim()
-> END

=== ranger ===
{
- not met_ranger:
    -> hails
- not crossed:
    Ranger: This way, to the log bridge. Or try the east path first. Hold X if anything bites.
- king_beaten:
    Ranger: Go on, take it. I'd only burn my fingers.
- fighting:
    Ranger: Not me! HIM!
- in_cave:
    Ranger: {&I don't care for caves. No moss on the north side of anything.|Bats fly straight at you. Let them, and fire.}
- escorted:
    Ranger: {&Follow the trail until it turns white.|Puffcaps aim where you are. So be somewhere else.}
- else:
    -> offers
}
-> END

= hails
~ goal = ""
>>> hide ranger_hails
>>> face ranger hero
Ranger: A lamp, in my wood? You'll be after the King. He went by at midnight, sneezing.
Ranger: There's one way over the stream. Follow me, and keep off the toadstools.
>>> set ranger target lead1
>>> set ranger behavior target
~ met_ranger = true
~ aim()
-> END

= leads_on
>>> hide self
{not crossed:
    >>> set ranger target lead2
}
-> END

= at_bridge
~ goal = ""
>>> hide self
>>> face ranger hero
>>> camera 13 15 30
Ranger: Slimes chase, and puffcaps spit. Face them and hold X. Two sparks will do for either.
>>> camera hero 25
>>> camera hero
~ crossed = true
~ aim()
-> offers

= offers
Ranger: My arrows are frozen into the quiver, but I have bandages. Want company?
+ [Come with me.]
    ~ escorted = true
    >>> set ranger behavior follow
    Ranger: Right behind you. Heroically.
+ [Stay and mind the bridge.]
    Ranger: It has never wandered off yet, but I'll watch it.
- -> END

=== cave_mouth ===
{escorted and get("hero", "health") < get("hero", "max_health"):
    Ranger: Hold still. You're not meeting royalty in that state.
    -> heal ->
}
-> END

=== wood_chest ===
>>> hide wood_chest
>>> show wood_chest_open
>>> sound chest
>>> wait 15
>>> set hero max_health {get("hero", "max_health") + 2}
-> heal ->
Wren found a heart-shaped flask of lamp oil. One more heart!
-> END

=== fork_sign ===
{get("wood_chest", "active"):
    WEST, the bridge. EAST, nothing at all, and certainly no treasure.
- else:
    WEST, the bridge. EAST, nothing at all. This is now true.
}
-> END

=== cave_sign ===
THE FROST KING. No visitors. Smaller letters below say "Not that anyone comes."
-> END
