<!-- The words for yes and no, for how likely something is, for "any" and "none", and for good and bad news. -->
<domain>
  <settings><hide>assents, degrees, exclaiming</hide></settings>
  <initialstate>
    <variable id="degrees">
      <value>[most, very much, very, quite, pretty, highly, rather, fairly, really, more than, yes, yeah]</value>
    </variable>
    <variable id="assents">
      <value>[
        ok, okay, okey, dokey, right you are, righto, right, alright, all right, fine by me, fine by us, fine, uhhuh,
        mmhm, mmhmm, mhm, mhmm, i see, got it, got that, gotcha, understood, duly noted, noted, fair enough, spot on,
        by all means, sure, yes, yeah, k, makes sense, very well, will do, no problem, no worries, i hear you, go on
      ]</value>
    </variable>
    <!-- What stands round the word that carries an attitude, as in "Oh, that is such a shame". -->
    <variable id="exclaiming">
      <value>[
        that, thats, it, its, is, sounds, looks, seems, all, what, how, such, a, an, bit, so, way, far, too, just, absolutely, totally,
        even, not, no, hardly, at all, news, stuff, to me, for me, for that, much
      ]</value>
    </variable>
  </initialstate>

  <model id="stance" trigger="user^t">
    <rule id="stance">
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <if var="Core" value="(no)? (i|id)? ((probably|likely|presumably|maybe|perhaps|possibly|hopefully|guess|think|
              suppose|expect|imagine|reckon|say) not|(very much|really|rather)? doubt (it|that)|unlikely|not (very)?
              likely|doubtful|rarely|seldom|(dont|do not|shouldnt|wouldnt) (think|suppose|expect|believe|reckon) so) *"/>
        </condition>
        <effect><set var="parse" value="modal(unlikely)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <if var="Core" value="(no)? ((definitely|certainly|absolutely|of course|surely|obviously) not|never) *"/>
          <if var="Core" relation="!=" value="never mind *"/>
        </condition>
        <effect><set var="parse" value="[modal(never), polar(no)]" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <or>
            <if var="Core" value="(probably|likely|presumably|usually|hopefully|almost (certainly|definitely|surely)|in
                all (likelihood|probability)|(i|id|i would|i should)? (think|guess|suppose|expect|believe|imagine|
                reckon|hope|assume|say) so) *"/>
            <if var="Core" value="(i (think|guess|suppose|reckon)|(chances|odds) are)"/>
          </or>
        </condition>
        <effect><set var="parse" value="modal(probably)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <if var="Core" value="(maybe|perhaps|possibly|sometimes|conceivably|potentially|(it)? (could|might) be|(i|
              we) (might|may)|(im|i am)? not (sure|certain)|(i)? (dont know|dunno)|no idea|(it)? depends|(sort|kind) of|
              hard to say) (yet|so|i (suppose|guess))?"/>
        </condition>
        <effect><set var="parse" value="modal(possibly)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <if var="Core" value="(definitely|certainly|absolutely|surely|undoubtedly|obviously|clearly|naturally|always|
              for (sure|certain)|(no|without|without a) (doubt|question)) ((i|we|it|that|thats|so|yes|right) *|*(*) *)?"/>
        </condition>
        <effect><set var="parse" value="[modal(certainly), polar(yes)]" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers},{degrees})"/>
          <if var="Core" value="(no)? (i|we|im|it|its)? (really)? (any|either|whichever|whatever|whoever|anything|
              anywhere|anytime|anyone|anybody|whenever|wherever|(no|dont have a) (particular|real|strong)? preference|
              dont (really|much)? (care|mind)|doesnt (really)? matter|makes no (difference|odds)|not (too|really)?
              (fussed|bothered|fussy|picky)|easy|flexible|up to you|you (choose|pick|decide)) (one|time|day|way|
              of them)? ((is|will be|would be) (fine|good)|will do|works|suits|you (like|have)|to me)?"/>
        </condition>
        <effect><set var="parse" value="quantifier(any)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <if var="words" value="(oh|well|no)? (none|neither|nobody|no one|nothing|nowhere) (of (them|those)|at all|
              really|in particular|thanks|thank you|(its|thats) (all)? (fine|right|correct))?"/>
        </condition>
        <effect><set var="parse" value="quantifier(no)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <let var="Core" value="trimWords({words},{markers})"/>
          <or>
            <if var="Core" value="(yeah|hell|god|sadly|unfortunately)? (no|nope|nah|naw|negative|wrong|incorrect|uhuh|
                not (really|quite|yet|now|right now|at all|this time|today|particularly|especially|as such|that i|
                in the (least|slightest))|(thats|that is|its|it is) (wrong|incorrect|not right|not correct|not it)|(im|
                i am)? afraid not|(id|i would)? rather not|(i)? cant say (i|we)) *"/>
            <if var="Core" value="(n|(sadly|unfortunately)? not|(heavens|goodness|lord) no|(i|we|it|im|its|were) (dont|do not|wont|will not|isnt|
                is not|am not|are not|arent|havent|not) (no)?)"/>
          </or>
          <if var="Core" relation="!=" value="no (problem|worries|good|later than|earlier than) *"/>
        </condition>
        <effect><set var="parse" value="polar(no)" exclusive="false"/></effect>
      </case>
      <case>
        <condition>
          <or>
            <if var="words" value="(oh|well|ok|okay)? (yes|yeah|yeh|yep|yup|yea|yah|ya|aye|sure|correct|exactly|indeed|
                affirmative|of course|please do|go ahead|go for it|you bet|too right|(thats|that is) (right|correct|it|
                fine|the one)|that (works|will do)|thatll do|(that|it|all)? (looks|sounds|seems|all) (about)? (right|
                correct|fine|ok|okay)|confirm|confirmed) *"/>
            <if var="words" value="* (yes|yeah|yep|(thats|that is) (right|correct)) (please)?"/>
            <if var="words" value="(y|please|do it|totally|might as well|very much so|(im)? afraid so|(i|we|it) (sure|
                certainly|really)? (do|will|is|am|are|have|would) (indeed|actually|thanks|please)?)"/>
            <if var="words" value="*) (ok|okay|right|correct|mmhm|uhhuh|i see|it is)"/>
          </or>
        </condition>
        <effect><set var="parse" value="polar(yes)" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- "Okay, how much is it?" agrees to nothing, so the milder words count only by themselves. -->
    <rule id="assent">
      <case>
        <condition>
          <not><let var="Rest" value="trimWords({words},{assents},{markers})"/></not>
          <if var="Assent" relation="in" value="{assents}"/>
          <if var="words" relation="contains" value="{Assent}"/>
        </condition>
        <effect><set var="parse" value="polar(yes)" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- An evaluating word is an attitude if little else is said, and by itself a good one also agrees. -->
    <rule id="attitude">
      <case>
        <condition>
          <if var="words" relation="!contains" value="(place(*)|good (morning|afternoon|evening|night|day|bye))"/>
          <collect var="Bad" value="negative">
            <if var="words" relation="contains" value="(bad|pity|shame|ouch|oof|dear|ugh|yikes|damn|darn|dang|drat|rats|
                blast|bother|bummer|sucks|awful|terrible|dreadful|horrible|appalling|atrocious|lousy|rotten|rubbish|crap|
                annoying|irritating|frustrating|disappointing|disappointed|unfortunate|unlucky|inconvenient|awkward|
                nuisance|pain|sad|gutted|ridiculous|absurd|outrageous|shocking|crazy|insane|extortionate|exorbitant|
                expensive|pricey|steep|overpriced|rip off|ripoff|robbery|shabby|grief|(hard|tough) luck|too (much|high|
                late|early|long)|oh no)"/>
          </collect>
          <collect var="Good" value="positive">
            <if var="words" relation="contains" value="(great|good|perfect|wonderful|excellent|nice|lovely|fantastic|
                brilliant|brill|awesome|amazing|cool|super|superb|terrific|splendid|delightful|fabulous|fab|marvellous|
                marvelous|magnificent|outstanding|tremendous|incredible|beautiful|gorgeous|glorious|ideal|grand|smashing|
                cracking|ace|sweet|neat|magic|decent|reasonable|handy|convenient|bargain|steal|relief|phew|yay|hooray|
                hurray|woohoo|wow|glad|delighted|love it|happy days|thank (goodness|god|heavens))"/>
          </collect>
          <let var="Word" value="firstOf({Bad},{Good})"/>
          <if var="u_u" relation="!contains" value="?"/>
          <collect var="Opposite" value="fieldOf([positive(negative), negative(positive)],{Word})">
            <if var="words" relation="contains" value="(not|hardly|isnt|no good)"/>
          </collect>
          <let var="Attitude" value="firstOf({Opposite},{Word})"/>
          <let var="Core" value="firstOf(trimWords({words},{markers},{degrees},{exclaiming}),{Word})"/>
          <let var="Length" value="sizeOf({Core})"/>
          <collect var="Plain" value="attitude({Attitude})"><if var="Length" relation="&lt;" value="3"/></collect>
          <collect var="Agreeing" value="polar(yes)">
            <if var="Length" value="1"/>
            <if var="Attitude" value="positive"/>
            <if var="words" relation="!contains" value="no"/>
          </collect>
          <collect var="Slang" value="ignore({Name})">
            <if var="Plain" relation="!=" value="[]"/>
            <if var="Core" relation="contains" value="name({Name})"/>
          </collect>
        </condition>
        <effect>
          <set var="parse" value="[hint(attitude,{Attitude}), {Plain}, {Agreeing}, {Slang}]" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <!-- In "yes plese" the unknown word is no new value, unless one value is all that was asked about. -->
    <rule id="stray-word">
      <case>
        <condition>
          <if var="words" value="(yes|yeah|yep|ok|okay) name({Word})"/>
          <if var="a_m" value="{Move}({P}({Args}))"/>
          <if var="signature" relation="!contains" value="({P}(*)|*(*,{P},*))"/>
        </condition>
        <effect><set var="parse" value="ignore({Word})" exclusive="false"/></effect>
      </case>
    </rule>
  </model>
</domain>
