// Alderbrook, before the ember comes home.

=== elder ===
{
- not sent:
    -> errand
- gate_open:
    Elder: North, Wren, through the wood. I would race you, but I should hate to win.
- has_key:
    Elder: The key! Take it to the gate before somebody else pinches it.
- caught:
    Elder: In a chest at the inn? And to think I sat on it at breakfast.
- asked_guard:
    Elder: Magpie again? Try the barn, over the bridge. And run. I hear it is done with Shift.
- else:
    Elder: Take the path behind the lantern, and tell the guard I sent you.
}
-> END

= errand
~ goal = ""
>>> hide elder_mark
Elder: Wren! Three hundred years our lantern has kept the winter off. And look at it.
>>> camera 23 20 20
>>> wait 15
Elder: The Frost King came in the night and carried off its ember. By morning we shall have snow.
Elder: Only a lamplighter can carry that flame home. Will you go?
+ [For Alderbrook!]
    ~ reason = "home"
    Elder: Your grandmother said just that. Only louder.
+ [Will there be a statue?]
    ~ reason = "glory"
    Elder: There will be... a discussion about a statue.
+ [Will I be back for supper?]
    ~ reason = "supper"
    Elder: I shall guard your dumplings myself.
-
>>> camera 23 6 45
Elder: His cave lies past the north gate, beyond the wood. The guard will let you through.
>>> camera hero 35
>>> camera hero
Elder: And when you find the King?
+ [I'll melt his crown.]
    Elder: Then take care. It drips.
+ [I'll ask him why.]
    ~ will_listen = true
    Elder: Hm! In three hundred years, nobody has tried that.
-
~ sent = true
~ aim()
>>> set elder behavior wander
-> END

=== guard ===
{
- gate_open:
    Guard: {&Mind the mushrooms. They spit.|The key is in my boot now. It hurts, but it is safe.}
- not sent:
    Guard: Halt! Nobody leaves without the elder's word. He is in the square, by the lantern.
- has_key:
    -> unlock
- caught:
    Guard: My key is at the inn? Fetch it, Wren. If I go in there I shall smell the soup and desert.
- asked_guard:
    Guard: South to the square, east over the bridge, then up past the cobbler's. Run him down!
- else:
    -> robbed
}
-> END

= robbed
~ goal = ""
Guard: The elder sent you? Then I shall open up at once, with my trusty...
Guard: ...carrot. This is a carrot. MAGPIE!
>>> camera thief 45
Guard: There he skulks! Cross the bridge by the square and head up to the barn.
Guard: Hold Shift to run, and grab him with Z. Or warm his cloak with a spark. That's X.
>>> camera hero 35
>>> camera hero
~ asked_guard = true
~ aim()
-> END

= unlock
~ goal = ""
Guard: My key! Did you catch the rogue who took it?
+ [Magpie did it. Lock him up.]
    ~ told_on_thief = true
    Guard: We have no jail. He can polish the lantern instead.
+ [It just sort of turned up.]
    Guard: Did it, now? Then I suppose I keep the carrot.
-
>>> camera 23 6 15
>>> sound gate
>>> wait 20
>>> hide gate
>>> wait 25
Guard: The road is yours, lamplighter. Look out for the ranger.
>>> camera hero 15
>>> camera hero
~ gate_open = true
~ aim()
-> END

=== gate ===
{sent and (has_key or not asked_guard):
    >>> face guard hero
    -> guard
}
The north gate is locked, and very proud of it.
-> END

=== thief ===
{
- not caught:
    Magpie: Oof! All right, all right! Who taught lamplighters to run?
    -> owns_up
- told_on_thief:
    Magpie: Polishing! Me! ...It is very shiny, mind you.
- gate_open:
    Magpie: You never told on me. I don't know what to do with that. I may have to be nice.
- has_key:
    Magpie: You needn't tell the guard it was me. He does so love a mystery.
- else:
    Magpie: The chest at the inn. Knock twice, kick once. Never the other way round.
}
-> END

// His `on_defeat`: sparks stop him as well as a hand on the collar does.
= singed
>>> show thief
>>> face thief hero
{caught:
    Magpie: Ow! I have already given up!
    -> END
}
Magpie: Hot! Hot! That is my best lurking cloak! I give up!
-> owns_up

= owns_up
~ goal = ""
{asked_guard:
    Wren: The gate key, Magpie.
- else:
    Magpie: It's about the guard's key, isn't it? ...It wasn't? Bother.
}
Magpie: I only took it so the Frost King couldn't get back in. Also, it was shiny.
Magpie: It's in the chest at the inn. Red roof, west of the square. Knock twice, kick once.
>>> set thief behavior wander
~ caught = true
~ aim()
-> END

=== girl ===
{
- gate_open:
    Tansy: If the King is nice, can we keep him?
- caught:
    Tansy: You caught Magpie? You're on my side for tag.
- else:
    Tansy: {&Hold Shift and you can run as fast as me! Nearly.|I've never seen snow. Is it true that it's just slow rain?}
}
-> END

=== boy ===
{
- gate_open:
    Pip: I'd come too, only I'm not allowed past the cabbages.
- sent:
    Pip: {&The cobbler over the bridge has boots that go CORNERWAYS.|Do the sparks! Press X! Go on!}
- else:
    Pip: The elder wants you. He started shouting for you an hour ago. He's nearly finished.
}
-> END

=== farmer ===
{
- slimes > 0 and not asks:
    -> asks
- slimes > 0:
    Farmer: Over the bridge, then south. I can still hear {slimes} of them squelching.
- not pays:
    -> pays
- pie:
    Farmer: Save that pie until you are ready to drop.
- else:
    Farmer: Ate it, did you? That's what it was for.
}
-> END

= asks
Farmer: Frost coming, and now three slimes in my meadow, over the bridge and south.
Farmer: Pop them with your sparks and there's a pumpkin pie in it for you.
-> END

= pays
Farmer: My meadow's gone quiet! That was you? Then this is yours.
>>> sound chest
~ pie = true
Wren got a pumpkin pie! It will fill every heart when the last one runs out.
-> END

=== meadow_slime ===
~ slimes -= 1
{slimes == 0:
    That was the last one. The farmer, south of the square, will be pleased.
}
-> END

=== lantern ===
{has_ember: -> feast.lighting}
{sent:
    The glass is cold. A fern of frost is growing up the inside.
- else:
    The great lantern is dark! The elder will know why.
}
-> END

=== square_sign ===
NORTH, the gate. WEST, the inn. EAST, the cobbler and the barn. DOWN, ducks.
-> END

=== gate_sign ===
{gate_open:
    THIS GATE IS NOW OPEN. Please do not tell the winter.
- else:
    NORTH GATE. Days since the key was last lost... The number has been stolen.
}
-> END

=== meadow_sign ===
{slimes > 0:
    BEWARE OF THE SLIMES. Face them and press X.
- else:
    BEWARE OF THE SLIMES. Someone has added "and Wren".
}
-> END

=== well ===
{&Wren calls hello. The well says it first.|There is a skin of ice down there already.}
-> END

=== scarecrow ===
The scarecrow is outstanding in its field, and has heard that one before.
-> END

=== stall ===
APPLES. Pay the jar. Magpie, that means put money IN.
-> END

=== elder_door ===
Locked. A note says "Gone to the square. Back by spring."
-> END

=== wren_door ===
Home. The bed is warm, but the lantern comes first.
-> END

=== cottage_door ===
Voice: We're all under the blanket! Come back when it's warm!
-> END

=== farm_door ===
Something inside says "moo". Best not to ask.
-> END

=== barn_door ===
Barred. Through the crack glints a nest of other people's spoons.
-> END
