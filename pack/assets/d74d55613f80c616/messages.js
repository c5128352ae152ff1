export default {"language": "en", "messages": {}};
