// Five to Four. This file has what is true everywhere, and the others follow the road.

INCLUDE story/tockwell.ink
INCLUDE story/lane.ink
INCLUDE story/clock.ink
INCLUDE story/belfry.ink
INCLUDE story/hints.ink

VAR name = "Robin"
VAR pence = 70
VAR bun = 2

// The HUD shows each of these for a moment when it changes.
VAR place = ""
VAR goal = ""

=== journal ===
>>> panel Journal
<color=gold>Tuesday, five to four.</color> {goal}.
<br>
{girl.skips or first_plaque: <color=cyan>Meg speaks first, and Meg speaks last.</color>}
{second_plaque: <color=cyan>Tom never speaks till Wat has passed.</color>}
{boy and not garden: One tree in Amber Lane thinks it is spring.}
{garden: We found the Clockmaker's garden.}
{hint.on_wasps: Wasps dodge blows, but not Jack's Toll.}
{hint.on_snails: Shells unscrew.}
{hint.on_straw: Straw burns.}
{hint.on_breath: After a deep breath, Guard.}
{hint.on_cogs: Steam rusts cogs. An unhurt one calls more.}
{hint.on_oil: Oilcans mend the rest, and they burn.}
{hint.on_alarms: Alarms ring on the third turn. Never Toll.}
-> END

// A chest's knot goes through this, and then says what was inside.
=== open_chest(thing) ===
>>> sound chest
>>> set self sheet open_chest
>>> set self script empty_chest
>>> wait 8
>>> emote hero {thing}
->->

=== empty_chest ===
Nothing but crumbs.
-> END

=== take_a_rest ===
>>> fade out
>>> rest
>>> sound heal
>>> wait 30
>>> fade in
>>> save
->->

// A lost battle costs only the walk back from the last place of rest.
=== come_round ===
>>> fade out
{
- gallery: >>> warp gallery nook
- goose.beaten: >>> warp lane picnic_spot
- else: >>> warp inn bedside
}
>>> rest
>>> fade in
You come round. It is five to four, so no time has been lost.
{&Maud: Everything looks better after a sit down. Did we try our Skills, dear?|Maud: There's no shame in Guard. And is everyone wearing what we've got? It's <key=bag> for Equipment.}
-> END
