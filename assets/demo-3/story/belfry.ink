// The top of the Clock: Mrs Cuckoo, the pendulum, and tea.

=== belfry ===
~ place = "The Belfry"
{belfry == 1:
    Maud: One moment. Scone, scone, and a rub for Jack. We are not meeting anybody looking like that.
    >>> rest
    >>> sound heal
    >>> save
}
-> END

=== cuckoo ===
>>> walk hero audience
>>> face hero north
>>> sound cuckoo
{cuckoo > 1:
    Mrs Cuckoo: You again. I suppose you have nothing but time.
    -> fight
}
Mrs Cuckoo: Wipe your feet, and keep your voices down. This is a private clock.
Jack: Madam, you are in my spot.
Mrs Cuckoo: I am a cuckoo. Being in somebody's spot is our whole way of life.
* [Please start the clock.]
    Mrs Cuckoo: Such nice manners. No.
* [What's that behind you?]
    Mrs Cuckoo: Nothing! A cushion! An oval cushion! # portrait: worried
-
Maud: There are forty people down there who have not had their tea.
Mrs Cuckoo: Then they have something to look forward to. It is five to four, and five to four it <shake>stays</shake>!
- (fight)
>>> battle cuckoo
>>> hide self
-> gives_in

// This runs before each turn. What she does is in game.toml.
= talks
{
- stat("cuckoo", "hp") == 0:
- stat("cuckoo", "frantic") and not panics: -> panics
- stat("cuckoo", "puffed_up"):
    {stopping:
    - Jack: She is going to call the hour! Guard, everyone!
    - Mrs Cuckoo: Ahem. Mi, mi, mi...
    - Maud: Here it comes again.
    }
- battle_turn() == 2:
    Mrs Cuckoo: Five minutes! It is all I ask. The same five, for ever.
- battle_turn() == 5:
    Mrs Cuckoo: Must I do everything myself? Staff!
- battle_turn() == 6:
    Mrs Cuckoo: My mother left me with a pair of hedge sparrows, and I turned out <wave>perfectly well</wave>!
}
-> END

= panics
Mrs Cuckoo: Keep back! You'll wake it! It's due at four, and <shake>I'm not ready</shake>! # portrait: worried
Maud: Oh. Oh, I see. Keep on, dears. She won't listen till she's tired.
-> END

= gives_in
>>> music none 30
>>> play cuckoo slump
>>> camera egg 30
{not panics:
    Mrs Cuckoo: Mind the egg! Oh, please, mind the egg. It's due at four, and I'm not ready. # portrait: worried
}
Mrs Cuckoo: We leave them, you know. In any nest. But I looked at this one, and I thought, I'll just stay until it hatches. # portrait: worried
Mrs Cuckoo: And then it was five to four, and I didn't know what one does. No cuckoo has ever done it. There is nobody to ask. # portrait: worried
* [Nobody's ever ready.]
    Maud: That's the truth. I've raised six, and I'm not ready yet.
* [You could ask Maud.]
    Maud: Most people do, in the end. I've raised six.
-
Maud: You keep it warm, you feed the loud end, and when it's all too much you come down to me for tea.
Mrs Cuckoo: Every day? # portrait: worried
Jack: At four, madam. I shall remind you.
Mrs Cuckoo: Then go on, {name}. Quickly, before I think. # portrait: worried
>>> camera hero 20
>>> camera hero
~ goal = "Give the pendulum a push"
-> END

=== mother ===
Mrs Cuckoo: The pendulum. I can't look. # portrait: worried
-> END

=== egg ===
It is warm, and it is very nearly tapping.
-> END

=== pendulum ===
>>> play pendulum swing
~ goal = ""
>>> sound tick
>>> wait 30
>>> sound tick
>>> wait 30
They are the best five minutes that anyone can remember.
Jack: Stand back, please. <wait=20>I have been saving this.
>>> tint ffc8a0 140 &
~ strike()
~ strike()
~ strike()
~ strike()
>>> camera egg 20
>>> emote egg exclaim 30
>>> sound clang
>>> set egg sheet chick
>>> wait 20
>>> sound cuckoo
Chick: <wave>Cuckoo?</wave>
>>> play cuckoo none
>>> emote cuckoo heart 30
Mrs Cuckoo: Oh! <wait=20>Oh, look at you. You're <wait=10>exactly on time.
{garden_chest: Maud: Have the tea cosy for it, dear. It's draughty up here, and the holes will do for wings.}
-> tea

=== function strike() ===
>>> sound tom
>>> flash fcdc64 8 &
>>> shake 10 4
>>> wait 26

=== tea ===
>>> fade out
~ place = ""
>>> leave maud
>>> leave jack
>>> warp tockwell tea_place
>>> music tea
>>> tint ffc8a0
>>> show maud
>>> put maud 14 13
>>> face maud south
>>> show guest_jack
>>> show guest_cuckoo
>>> show guest_chick
>>> show guest_goose
>>> face guest_cuckoo west
>>> put mayor 18 13
>>> face mayor south
>>> face hero south
>>> fade in
>>> wait 30
Mayor: Friends! On this historic afternoon, I should like to say a few...
Maud: It's gone four, Gerald.
>>> emote mayor sweat 24
>>> sound honk
>>> emote guest_goose heart 24
Goose: <shake>HONK.</shake>
Jack: He says that he will overlook everything for a slice of the seed cake.
>>> face maud hero
Maud: First cup's yours, {name}. How do you take it?
* [Milk, please.]
* [Two sugars.]
* [Quickly.]
-
>>> sound steam
>>> emote hero heart 40
>>> fade out
>>> picture evening
>>> fade in
It was four o'clock in Tockwell. And presently, to everyone's surprise, it was five past.
>>> credits Five to Four
<color=gold>The apprentice</color>
{name}, at level {stat("robin", "level")}
<br>
<color=gold>Catering</color>
Aunt Maud
<br>
<color=gold>Percussion</color>
Jack o' the Clock
<br>
<color=gold>Mother and child</color>
Both doing well
<br>
<color=gold>The Clockmaker's garden</color>
{garden: Found|Still behind its tree}
<br>
No goose was sorry.
<br>
Made with tilewalk. Thank you for your time.
>>> end
-> END
