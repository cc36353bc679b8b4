<!--
  Accepting what the user says, and the facts that follow (appendix A, "facts increment").

  `facts` is the union of the small sets fact(KEY). Propositions that contradict each other have the same key, so
  the newer replaces the older. The key is a declared question where there is one: fact(origin) = [city(C1,Oslo)].
-->
<domain>
  <model id="accept" trigger="a_u">
    <rule id="accept">
      <case>
        <condition>
          <collect var="Asserted" value="Accept({P})"><if var="a_u" relation="contains" value="Assert({P})"/></collect>
          <collect var="Acknowledged" value="Accept({qud[max-qud].q})">
            <if var="a_u" relation="contains" value="Accept(*)"/>
          </collect>
        </condition>
        <effect>
          <clear var="uptake"/>
          <set var="uptake" value="oneOrAll([{Acknowledged}, {Asserted}])"/>
          <set var="learnt^t" value="[]" exclusive="false"/>
        </effect>
      </case>
    </rule>

    <rule id="learn-assertion">
      <case>
        <condition>
          <if var="a_u" relation="contains" value="Assert({P})"/>
          <if var="P" relation="!=" value="(PropRel_*|*unparsed*)"/>
          <!-- "No" to "From Oslo to Rome?" vouches for neither city. -->
          <collect var="Unvouched" value="{F}">
            <if var="P" value="Neg(*"/>
            <if var="F" relation="in" value="{new-fec}"/>
            <let var="Owner" value="fieldOf({owners},firstOf(arguments({F})))"/>
          </collect>
          <collect var="Fec" value="{new-fec}-{Unvouched}"/>
        </condition>
        <effect><set var="learnt^t" value="[{P}, {Fec}]" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="learn-implied">
      <case>
        <condition>
          <if var="told" relation="contains" value="{S}(*)"/>
          <let var="P" value="fieldOf({question({S})},implies)"/>
        </condition>
        <effect><set var="learnt^t" value="{P}" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="learn-acknowledged">
      <case>
        <condition>
          <if var="a_u" relation="contains" value="Accept(*)"/>
          <let var="P" value="{qud[max-qud].q}"/>
          <let var="Unknown" value="variablesOf({P})"/>
          <if var="Unknown" value="[]"/>
          <if var="P" relation="!=" value="unparsed(*)"/>
        </condition>
        <effect><set var="learnt^t" value="[{P}, {new-fec}]" exclusive="false"/></effect>
      </case>
    </rule>

    <!-- One draw decides for the proposition and its FECs together. The other facts stay as they are. -->
    <rule id="learn-modal">
      <case>
        <condition><if var="a_u" relation="contains" value="Assert(PropRel_probably({P})({Args}))"/></condition>
        <effect prob="theta_probably"><set var="learnt^t" value="[{P}({Args}), {new-fec}]" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="a_u" relation="contains" value="Assert(PropRel_possibly({P})({Args}))"/></condition>
        <effect prob="theta_possibly"><set var="learnt^t" value="[{P}({Args}), {new-fec}]" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="a_u" relation="contains" value="Assert(PropRel_unlikely({P})({Args}))"/></condition>
        <effect prob="theta_unlikely"><set var="learnt^t" value="[{P}({Args}), {new-fec}]" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="a_u" relation="contains" value="Assert(PropRel_certainly({P})({Args}))"/></condition>
        <effect><set var="learnt^t" value="[{P}({Args}), {new-fec}]" exclusive="false"/></effect>
      </case>
      <case>
        <condition><if var="a_u" relation="contains" value="Assert(PropRel_never({P})({Args}))"/></condition>
        <effect><set var="learnt^t" value="negate({P}({Args}))" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="start-over">
      <case>
        <condition><if var="a_u" relation="contains" value="Request(restart)"/></condition>
        <effect><set var="restart^t" value="true"/></effect>
      </case>
    </rule>
  </model>

  <model id="facts" trigger="learnt^t" keep="true">
    <rule id="facts-increment">
      <case>
        <condition>
          <if var="F" relation="in" value="{learnt^t}"/>
          <if var="F" relation="!=" value="*unparsed*"/>
          <let var="Positive" value="affirm({F})"/>
          <if var="Positive" value="{P}({Args})"/>
          <!-- It describes a declared individual, … -->
          <collect var="Described" value="{S}">
            <if var="Args" value="{I},*"/>
            <let var="S" value="fieldOf({owners},{I})"/>
            <or><if var="signature" relation="contains" value="{S}(*,{P},{I})"/><if var="P" value="(before|after)"/></or>
          </collect>
          <!-- … or gives an attribute of another, or settles a declared question. -->
          <collect var="Other" value="{Name}">
            <if var="Described" value="[]"/>
            <or>
              <and>
                <if var="P" relation="in" value="{attributes}"/>
                <let var="Name" value="{P}(firstOf(arguments({Positive})))"/>
              </and>
              <and>
                <let var="Record" value="{question({P})}"/>
                <or><if var="Record" relation="contains" value="(whether|denial)(*)"/><if var="Args" value="any"/></or>
                <let var="Name" value="{P}"/>
              </and>
            </or>
          </collect>
          <let var="Key" value="firstOf({Described},{Other},{Positive})"/>
          <!-- "Not Boston" leaves another city standing. -->
          <collect var="Standing" value="{Key}">
            <if var="F" value="Neg(*"/>
            <if var="Described" relation="!=" value="[]"/>
            <if var="learnt^t" relation="!contains" value="{Key}(*)"/>
            <let var="Old" value="{fact({Key})}"/>
            <if var="Old" relation="!contains" value="{Positive}"/>
          </collect>
          <if var="Standing" value="[]"/>
        </condition>
        <effect><set var="fact({Key})" value="{F}" exclusive="false"/></effect>
      </case>
    </rule>

    <rule id="grounded" keep="false">
      <case><effect><set var="grounded^t" value="true"/></effect></case>
    </rule>
  </model>

  <model id="forget" trigger="restart^t" keep="true">
    <rule id="forget" priority="2">
      <case>
        <condition><if var="restart^t" value="true"/><if var="fact({Key})" relation="!=" value="None"/></condition>
        <effect><set var="fact({Key})" value="[]"/></effect>
      </case>
    </rule>
  </model>
</domain>
