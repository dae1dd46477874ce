export default function Precision() { return <h1>Precision</h1>; }
