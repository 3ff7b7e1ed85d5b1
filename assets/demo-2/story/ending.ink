// The light is lit, and the boats come home.

=== ending ===
>>> face hero dowager
Dowager: I only wanted one light of my own. Everywhere I go, somebody shuts a window. # portrait: sad
Tansy: You can't have this one. It's everybody's.
Tansy: But I know a good one on the quay that nobody looks at. I'd light it for you. Every night.
>>> emote dowager heart
Dowager: Every night? Is it a fashionable address? # portrait: sad
>>> put dowager 7 5
>>> walk hero lens
>>> face hero lens
>>> play hero attack 10
>>> sound burn
>>> spawn blaze lens
>>> wait 12
>>> set lens sheet lens_lit
>>> set lens light 700
>>> sound light
>>> music ending
>>> flash 30
>>> play hero cheer 40
>>> fade out
>>> picture home
>>> fade in
The beam swings out across the rain. One by one, eleven small lanterns turn toward it.
>>> fade out
>>> picture none
>>> weather none
>>> tint 9088c0 0
>>> warp town pier_foot
>>> music ending
>>> hide osgood
>>> show boat
>>> show marrow
>>> show sailor1
>>> show sailor2
>>> show perched_moth
>>> play perched_moth glad
>>> fade in
>>> sound bell
>>> walk hero marrow
>>> face marrow hero
>>> face hero marrow
>>> emote hero heart
Ma: We were a boat's length off the rocks, and up it came like morning. Osgood never lit it so well.
Tansy: It was a bit of a climb. # portrait: glad
Ma: You're soaked, you're singed, and you smell of kipper. I have never been so proud. What's that on the lamp post?
>>> camera perched_moth 40
>>> emote perched_moth note
Dowager: It is small. But it is mine, and it has a sea view.
Brine: Everybody safe. Well. There's always tomorrow.
>>> fade out
>>> picture home
>>> fade in
THE LIGHT AT SALTWICK. Tansy lit {lamps} street lamps, and fainted {faints == 1: once|{faints} times}.
Story, pictures and music were made for tilewalk. To take this game apart, run tilewalk new my-game --from demo-2
Thank you for playing. Leave a light on.
>>> fade out
>>> end
-> END
