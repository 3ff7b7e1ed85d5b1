// Amber Lane, from the first conker to the door of the Clock, and the garden that is hidden beside it.

=== lane ===
~ place = "Amber Lane"
>>> face goose west
-> END

=== ambush ===
>>> show ambusher
>>> face ambusher west
>>> sound clang
>>> emote hero exclaim 20
Maud: Conkers. They've been about to drop for nine days, and it has soured them. You hit, dear, and I'll see to the bruises.
>>> battle two_conkers
>>> hide ambusher
>>> hide self
-> END

=== jack ===
{wound: -> wasps}
>>> emote hero question 20
>>> walk hero 14 18
>>> face hero east
A brass man stands in the ditch with one foot in the air. There is a keyhole in his back, and wasps are going in and out of it.
Maud: Why, that's Jack, who strikes the hours! He's run down, poor lamb.
+ [Wind him up]
- (wound)
>>> sound ratchet
>>> wait 20
>>> sound ratchet
>>> face jack west
>>> emote jack exclaim 20
Jack: ...AND STAY OUT, she said, and threw me off my own tower. Oh. Good afternoon. Is it four?
Maud: It is not. Who said?
Jack: A very large bird, madam. Excuse me. <shake>I appear to be buzzing.</shake>
>>> hide jack
>>> join jack
>>> stat jack exp {stat("robin", "exp")}
>>> sound item
<color=gold>Jack o' the Clock</color> joins you. So do the wasps.
- (wasps)
>>> battle swarm
>>> hide self
Jack: I have struck every hour for two hundred years, {name}. I have a four in me, and it must come out. Lead on.
-> END

=== ditch_chest ===
-> open_chest("cordial") ->
~ cordial++
A bottle of <color=gold>cordial</color>, left from somebody's picnic.
-> END

=== hay_sign ===
LONG HAY. Things live in it. I left my good kettle in there, and it can stay there.
-> END

=== hay_chest ===
-> open_chest("copper_kettle") ->
~ copper_kettle++
A <color=gold>copper kettle</color>!
Maud: I shall only borrow it. Put it in my hand, dear: <key=bag>, and then Equipment.
-> END

=== farmer ===
Farmer: {cheers: First time he's been warm since March.|I told my scarecrow he could knock off at four. He's taken it badly. There's a pair of socks in it for whoever has a word.}
-> END

= cheers
>>> emote farmer heart 24
Farmer: That's the word I'd have used! Here, have my <color=gold>lucky socks</color>. They ran off twice with me in them.
~ lucky_socks++
>>> sound item
>>> emote hero lucky_socks 30
-> END

=== bridge_sign ===
TOLL BRIDGE. The goose will explain.
-> END

=== goose ===
>>> sound honk
>>> emote goose anger 24
Goose: <shake>HONK.</shake>
Jack: He says that the toll is everything we have, and then he will bite us anyway.
* [Reason with him]
    Goose: <shake>HONK.</shake>
    Jack: I would rather not translate that.
+ [Roll up your sleeves]
-
>>> battle goose
- (beaten)
>>> hide self
>>> dash goose east 192 24
>>> hide goose
Maud: And he can think himself lucky that it isn't Christmas.
-> END

=== picnic ===
A rug, a basket, and nobody about.
+ [Sit down for five minutes]
    -> take_a_rest ->
    Everyone feels as good as new.
+ [Walk on] # cancel
- -> END

=== first_sight ===
>>> hide self
>>> camera clock_top 40
>>> sound cuckoo
>>> wait 30
Jack: There she stands. Ninety feet of the finest clockwork in the county, and not a tick out of her.
>>> camera hero 20
>>> camera hero
~ goal = "Climb to the top of the Great Clock"
-> END

=== garden ===
~ place = "The Clockmaker's Garden"
{garden == 1:
    >>> sound secret
    Maud: Blossom, in October? And I do believe it's morning.
}
-> END

=== sundial ===
I MADE THE CLOCK FOR THE TOWN. THIS I KEPT FOR MYSELF. IT IS ALWAYS ELEVEN, AND THERE IS ALWAYS A BISCUIT.
>>> rest
>>> sound heal
There is a biscuit. Everyone feels as good as new.
-> END

=== garden_chest ===
-> open_chest("tea_cosy") ->
~ tea_cosy++
The Clockmaker's own <color=gold>tea cosy</color>. It has two holes, just where ears go.
-> END
