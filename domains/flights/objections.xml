<!-- Trips that cannot be. The library drops the answer, gives the reason and asks again. -->
<domain match="terms">
  <wording id="same-city">You are flying to @destination, so you can't start there.</wording>
  <wording id="same-stop">You will be in @destination already.</wording>
  <wording id="back-too-soon">You leave on @departure_date, so you can't be back before then.</wording>
  <wording id="on-too-soon">You leave on @departure_date, so you can't fly on before then.</wording>

  <model id="objections" trigger="belief">
    <rule id="objection">
      <case>
        <condition>
          <if var="belief" relation="contains" value="destination({City})"/>
          <if var="belief" relation="contains" value="origin({City})"/>
        </condition>
        <effect><set var="objection^t" value="origin(same-city)"/></effect>
      </case>
      <case>
        <condition>
          <if var="belief" relation="contains" value="destination({City})"/>
          <if var="belief" relation="contains" value="next_stop({City})"/>
        </condition>
        <effect><set var="objection^t" value="next_stop(same-stop)"/></effect>
      </case>
      <case>
        <condition>
          <if var="belief" relation="contains" value="departure_date({Out})"/>
          <if var="Objection" relation="in" value="[return_date(back-too-soon), next_date(on-too-soon)]"/>
          <if var="Objection" value="{Leg}(*)"/>
          <if var="belief" relation="contains" value="{Leg}({Day})"/>
          <if var="Day" relation="&lt;" value="{Out}"/>
        </condition>
        <effect><set var="objection^t" value="{Objection}"/></effect>
      </case>
    </rule>
  </model>
</domain>
