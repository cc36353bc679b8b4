<domain language="en-GB">
  <settings>
    <kind.bicycle>tandem: two seater; racer: road bike; folder: folding bike</kind.bicycle>
  </settings>
  <task id="hire">
    <example>I want to hire a bike</example>
    <example>Can I rent a bicycle?</example>
    <question id="model" kind="bicycle"><ask>Which bike?</ask></question>
    <question id="day" kind="date"><ask>For which day?</ask><called>day</called></question>
    <question id="helmet" kind="yes-no"><ask>With a helmet?</ask></question>
    <confirm>A @model on @day[@helmet=yes, with a helmet]. Is that right?</confirm>
    <done>Your reference is @reference.</done>
  </task>
  <task id="hours">
    <example>When are you open?</example>
    <example>What are your opening hours?</example>
    <done>We are open from nine to five.</done>
  </task>
</domain>
